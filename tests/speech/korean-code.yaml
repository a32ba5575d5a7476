# A code language for testing Vosk, whose only model on PyPI is Korean.
version: 1
intents:
  left:
    templates: [고양이]  # cat
  right:
    templates: [할아버지]  # grandfather
  up:
    templates: [어머니]  # mother
  down:
    templates: [아이스크림]  # ice cream
  stop:
    templates: [멈춰랏]  # not a word that the model has
