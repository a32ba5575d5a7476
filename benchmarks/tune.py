"""Teaches DeBERTa the originality rule, and writes grammars/questions/rewordings.safetensors.

It takes twenty minutes on two cores. Transformers needs an older `tokenizers` than voicehost does,
so it has an environment of its own. Run `benchmarks.calibrate` afterwards.

    .venv/bin/python -m benchmarks.tuning_pairs |
    uv run --no-project --with torch,transformers,platformdirs,requests python -m benchmarks.tune
"""

import json
import random
import sys

import torch
from safetensors.torch import save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from voicehost.models import rewordings

RANK, BATCH, RATE = 8, 32, 1e-3
FIXED_LAYERS = 3


def published_model():
    model = AutoModelForSequenceClassification.from_pretrained(
        rewordings.REPOSITORY, revision=rewordings.REVISION
    )
    weights = model.state_dict()
    weights[rewordings.POSITIONS] = rewordings.within_reach(weights[rewordings.POSITIONS])
    model.config.update({"position_buckets": -1, "max_relative_positions": rewordings.REACH})
    short_sighted = AutoModelForSequenceClassification.from_config(model.config)
    short_sighted.load_state_dict(weights)
    return short_sighted.requires_grad_(False).eval()


def add_thin_matrices(model):
    """Low-rank adaptation: only these are trained."""
    fixed = tuple(f"deberta.encoder.layer.{number}." for number in range(FIXED_LAYERS))
    thin = {}
    for name, layer in model.named_modules():
        if isinstance(layer, torch.nn.Linear) and not name.startswith(fixed):
            down = (torch.randn(RANK, layer.in_features) / layer.in_features**0.5).requires_grad_()
            up = torch.zeros(layer.out_features, RANK, requires_grad=True)
            layer.register_forward_hook(lambda _, x, y, down=down, up=up: y + x[0] @ down.T @ up.T)
            thin |= {f"{name}.down": down, f"{name}.up": up}
    return thin


def main():
    chance = random.Random(1)
    torch.manual_seed(1)
    tokenizer = AutoTokenizer.from_pretrained(rewordings.REPOSITORY, revision=rewordings.REVISION)
    model = published_model()
    thin = add_thin_matrices(model)
    pairs = json.load(sys.stdin)
    pairs.sort(key=lambda pair: len(f"{pair[0]} {pair[1]}".split()) + chance.random())
    batches = [pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH)]
    chance.shuffle(batches)
    optimiser = torch.optim.AdamW(thin.values())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, len(batches), pct_start=0.1)
    for step, batch in enumerate(batches):
        *sides, same = zip(*batch, strict=True)
        asked = ([f"{sentence}?" for sentence in side] for side in sides)
        contradicts, follows, neither = model(
            **tokenizer(*asked, padding=True, return_tensors="pt")
        ).logits.T
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            follows - torch.logaddexp(contradicts, neither), torch.tensor(same).float()
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 50 == 0:
            print(f"{step} of {len(batches)}: loss {loss.item():.2f}", flush=True)
    save_file({name: matrix.detach().half() for name, matrix in thin.items()}, rewordings.TUNING)


if __name__ == "__main__":
    main()
