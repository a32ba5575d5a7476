"""Turns OpenAI's Whisper weights into an int8 CTranslate2 model, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file


def convert(source: Path, target: Path) -> None:
    def read(name: str) -> Any:
        return json.loads((source / name).read_text(encoding="utf-8"))

    shape = read("config.json")
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    weights = _Weights(source / "model.safetensors")
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)

    generation = read("generation_config.json")
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]

    tokenizer = read("tokenizer.json")
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
    filters = np.array(read("preprocessor_config.json")["mel_filters"], dtype=np.float32)
    np.save(target / "mel_filters.npy", filters)


class _Weights:
    def __init__(self, path: Path) -> None:
        self._named = {name.removeprefix("model."): v for name, v in load_file(path).items()}

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = self._named["decoder.embed_tokens.weight"]
        decoder.projection.weight = self._named["decoder.embed_tokens.weight"]
        self._stack(decoder, "decoder")
        for number, layer in enumerate(decoder.layer):
            at = f"decoder.layers.{number}.encoder_attn"
            self._norm(layer.attention.layer_norm, f"{at}_layer_norm")
            self._linear(layer.attention.linear[0], f"{at}.q_proj")
            self._linear(layer.attention.linear[1], f"{at}.k_proj", f"{at}.v_proj")
            self._linear(layer.attention.linear[2], f"{at}.out_proj")

    def _stack(self, stack: Any, name: str) -> None:
        stack.position_encodings.encodings = self._named[f"{name}.embed_positions.weight"]
        self._norm(stack.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(stack.layer):
            at = f"{name}.layers.{number}"
            attention = layer.self_attention
            self._norm(attention.layer_norm, f"{at}.self_attn_layer_norm")
            self._linear(attention.linear[0], *(f"{at}.self_attn.{part}_proj" for part in "qkv"))
            self._linear(attention.linear[1], f"{at}.self_attn.out_proj")
            self._norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{at}.fc1")
            self._linear(layer.ffn.linear_1, f"{at}.fc2")

    def _linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one layer. Whisper's keys have no bias, so get zeros."""
        weights = [self._named[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(weights[0]), dtype=weights[0].dtype)
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self._named.get(f"{name}.bias", zeros) for name in names])

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma = self._named[f"{name}.weight"]
        spec.beta = self._named[f"{name}.bias"]
