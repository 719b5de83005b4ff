"""Trains the network on cut cells, and writes its weights as src/scan/network.rs reads them.

Usage: fit.py CELLS WEIGHTS EPOCHS
"""

import struct
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from classes import CLASSES

SIDE = 32
# Each layer's kernel side, stride, padding and outputs.
SHAPES = [(5, 2, 2, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 64), (4, 1, 0, 160), (1, 1, 0, 96)]
LANES = 16
BATCH = 128
RECORD = np.dtype([("class", "<f4"), ("traits", "<f4", 3), ("pixels", "i1", (1, SIDE, SIDE))])
PIXEL_SCALE = 80


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for kernel, stride, padding, outputs in SHAPES:
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, padding)]
        layers += [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def export(model: nn.Sequential, path: Path) -> None:
    """Folds each normalisation into the convolution before it."""
    with path.open("wb") as file:
        for at in range(0, len(model), 3):
            layer = model[at]
            if at + 1 < len(model):
                layer = nn.utils.fuse_conv_bn_eval(layer, model[at + 1])
            blocks = layer.weight.unflatten(0, (-1, LANES)).permute(0, 3, 4, 2, 1)
            for tensor in (layer.bias, blocks):
                values = tensor.detach().numpy().flatten()
                scale = float(abs(values).max()) / 32767
                file.write(struct.pack("<f", scale))
                file.write((values / scale).round().astype("<i2").tobytes())


def main() -> None:
    cells, weights, epochs = np.fromfile(sys.argv[1], RECORD), Path(sys.argv[2]), float(sys.argv[3])
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    classes = torch.from_numpy(cells["class"].astype(np.int64))
    # With each class's share added here, the network learns as if all were equally common.
    shares = torch.bincount(classes, minlength=len(CLASSES)).div(len(cells)).log()
    model = network()
    steps = int(epochs * len(cells) / BATCH)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.1)
    order = np.concatenate([rng.permutation(len(cells)) for _ in range(int(epochs) + 1)])
    wrong = 0
    for step in range(steps):
        picks = order[step * BATCH : (step + 1) * BATCH]
        batch, truth = cells[picks], classes[picks]
        pixels = batch["pixels"] * (rng.uniform(0.85, 1.15, (BATCH, 1, 1, 1)) / PIXEL_SCALE)
        output = model(torch.from_numpy(pixels.astype(np.float32))).flatten(1)
        logits = output[:, : len(CLASSES)] + shares
        traits = torch.from_numpy(batch["traits"].copy())
        known = ~traits[:, 0].isnan()
        guess, traits = output[known, len(CLASSES) : len(CLASSES) + 3], traits[known]
        loss = (
            functional.cross_entropy(logits, truth)
            + 2 * functional.smooth_l1_loss(guess[:, :2], traits[:, :2], beta=0.2)
            + 0.3 * functional.binary_cross_entropy_with_logits(guess[:, 2], traits[:, 2])
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        wrong += int((logits.argmax(1) != truth).sum())
        if step % 500 == 499:
            print(f"step {step + 1} of {steps}: {wrong / 500 / BATCH:.2%} wrong", flush=True)
            wrong = 0
    export(model.eval(), weights)


if __name__ == "__main__":
    main()
