import pytest

from voicehost.language.names import seat_heard, seat_of, written_seats
from voicehost.language.romanising import sayable

SEATS = ("Zoë", "José", "Siobhán", "Nguyễn", "So-yeon", "Björk", "Ngozi", "O'Neil", "Jean-Luc")
SEATS += ("李明", "Ольга", "محمد", "प्रिया", "Oh")


def test_other_scripts_commas_part_the_players():
    assert written_seats("李明\uff0c王芳、Ana+Ben، علي") == ("李明", "王芳", "Ana+Ben", "علي")


def test_a_name_is_found_from_an_english_keyboard():
    typed = (
        "zoe,Jose,Siobhan,Nguyen,Soyeon,Bjork,ngozi,ONeil,Jean Luc,Li Ming,Olga,Mohamed,Priya,oh"
    )
    assert tuple(seat_of(name, SEATS) for name in typed.split(",")) == SEATS
    assert not [word for word in ("", "?", "question", "Joe", "mood") if seat_of(word, SEATS)]


def test_a_spelling_that_fits_two_seats_finds_only_its_own():
    assert seat_of("Zoe", ("Zoë", "Zoe")) == "Zoe"
    assert seat_of("Zoe", ("Zoë", "Zoé")) is None


@pytest.mark.parametrize(
    ("heard", "seat"),
    [
        ("Zoey", "Zoë"),
        ("Hosay", "José"),
        ("Shivon", "Siobhán"),
        ("so yun", "So-yeon"),
        ("Biok", "Björk"),
        ("Ingozy", "Ngozi"),
        ("Jean Luke", "Jean-Luc"),
        ("Lee Ming", "李明"),
        ("Alga", "Ольга"),
        ("Mahomet", "محمد"),
        ("Preer", "प्रिया"),
        ("pizza", None),
        ("so", None),
        ("price", None),
    ],
)
def test_a_name_is_found_by_its_sound(heard, seat):
    assert seat_heard(heard, SEATS) == seat


def test_a_sound_between_two_names_is_neither():
    assert seat_heard("hen", ("Ben", "Olga")) == "Ben"
    assert seat_heard("hen", ("Ben", "Ken")) is None
    assert seat_heard("Mary", ("Mary Jane", "Mary Ann")) is None
    assert seat_heard("hen", ("Ben+Ken", "Olga")) == "Ben+Ken"


def test_a_voice_is_given_letters_that_it_can_say():
    written = "Zoë, Nguyễn, 李明, Ольга, محمد, علي, प्रिया or कमल?"
    assert sayable(written) == "Zoë, Nguyen, Lee Ming, Olga, Mahamad, Ali, Priya or Kamal?"
    assert sayable("민준") == "Min Jun"
    assert sayable("왼쪽", knows_korean=True) == "왼쪽"
