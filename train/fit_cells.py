"""Trains the network that reads a cell's symbol, for src/scan/prediction.rs.

Usage: fit_cells.py RECORDS WEIGHTS EPOCHS
"""

import sys
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

import network
from classes import CLASSES

SIDE = 32
SHAPES = [(5, 2, 2, 32), (3, 2, 1, 64), (3, 1, 1, 64), (3, 2, 1, 96), (4, 1, 0, 128), (1, 1, 0, 96)]


def warped(pixels: Tensor) -> Tensor:
    """Each a little stretched, slanted, turned and moved."""
    change = torch.randn(len(pixels), 2, 3) * torch.tensor([[0.07, 0.08, 0.04], [0.04, 0.05, 0.03]])
    grid = functional.affine_grid(torch.eye(2, 3) + change, pixels.shape, align_corners=False)
    return functional.grid_sample(pixels, grid, padding_mode="border", align_corners=False)


def loss(shares: Tensor, model: nn.Module, pixels: Tensor, labels: Tensor) -> Tensor:
    classes, traits = labels[:, 0].long(), labels[:, 1:]
    known, traits = ~traits.isnan(), traits.nan_to_num()
    # Photos' cells are few, and have no labelled size for a warp to spoil.
    free = ~known[:, 0] & (torch.rand(len(pixels)) < 0.7)
    pixels[free] = warped(pixels[free])
    output = network.run(model, pixels).flatten(1)
    guess = output[:, len(CLASSES) : len(CLASSES) + 4]
    sizes = functional.smooth_l1_loss(guess[:, :2], traits[:, :2], beta=0.1, reduction="none")
    kinds = functional.binary_cross_entropy_with_logits(
        guess[:, 2:], traits[:, 2:], reduction="none"
    )
    others = torch.cat([sizes, kinds], 1) * known * torch.tensor([1.2, 0.5, 0.3, 0.3])
    # With each class's share added here, the network learns as if all were equally common.
    logits = output[:, : len(CLASSES)] + shares
    return functional.cross_entropy(logits, classes) + others.sum(1).mean()


def main() -> None:
    cells = network.records(Path(sys.argv[1]), 5, SIDE)
    classes = torch.from_numpy(cells["labels"][:, 0].copy()).long()
    shares = torch.bincount(classes, minlength=len(CLASSES)).div(len(cells)).log()
    model = network.build(SHAPES)
    network.fit(model, cells, partial(loss, shares), float(sys.argv[3]), 192)
    network.export(model, Path(sys.argv[2]))


if __name__ == "__main__":
    main()
