"""A convolutional network: trained, and written as src/scan/network.rs reads it."""

import struct
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

Shape = tuple[int, int, int, int]
"""A layer's kernel side, stride, padding and outputs."""
Loss = Callable[[nn.Module, Tensor, Tensor], Tensor]
"""From the network, and a batch's pixels and labels."""

LANES = 16
PIXEL_SCALE = 80


def build(shapes: list[Shape]) -> nn.Sequential:
    torch.manual_seed(0)
    layers: list[nn.Module] = []
    inputs = 1
    for kernel, stride, padding, outputs in shapes:
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, padding)]
        layers += [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def records(path: Path, labels: int, side: int) -> NDArray[np.void]:
    """What the cutter wrote."""
    record = np.dtype([("labels", "<f4", labels), ("pixels", "i1", (1, side, side))])
    return np.fromfile(path, record)


def run(model: nn.Module, pixels: Tensor) -> Tensor:
    """In half precision, for speed on a processor with AVX-512 BF16."""
    with torch.autocast("cpu", torch.bfloat16):
        return model(pixels.contiguous(memory_format=torch.channels_last)).float()


def fit(model: nn.Module, cells: NDArray[np.void], loss: Loss, epochs: float, batch: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    rng = np.random.default_rng(0)
    steps = int(epochs * len(cells) / batch)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.08)
    order = np.concatenate([rng.permutation(len(cells)) for _ in range(int(epochs) + 1)])
    total = 0.0
    for step in range(steps):
        picked = cells[order[step * batch : (step + 1) * batch]]
        gains = rng.uniform(0.85, 1.15, (batch, 1, 1, 1)).astype(np.float32) / PIXEL_SCALE
        pixels, labels = picked["pixels"] * gains, picked["labels"].copy()
        value = loss(model, torch.from_numpy(pixels), torch.from_numpy(labels))
        optimiser.zero_grad()
        value.backward()
        optimiser.step()
        schedule.step()
        total += value.item()
        if step % 500 == 499:
            print(f"step {step + 1} of {steps}: loss {total / 500:.4f}", flush=True)
            total = 0


def export(model: nn.Sequential, path: Path) -> None:
    """Folds each normalisation into the convolution before it."""
    model.eval()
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
