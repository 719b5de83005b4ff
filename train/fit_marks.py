"""Trains the network that finds pencil marks, for src/scan/marks/spots.rs.

Usage: fit_marks.py RECORDS WEIGHTS EPOCHS

At every fourth pixel it says whether a mark's middle is near, and if so its class, the step to that
middle and its height.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
from classes import CLASSES, MARK_CLASSES, MOST_MARKS

SIDE = 52
MARGIN = 2
STRIDE = 4
SHAPES = [(5, 2, 2, 32), (3, 2, 1, 48), (3, 1, 1, 64), (3, 1, 1, 64), (1, 1, 0, 48)]
# In strides: how near a mark must be found, and how far away it must not be.
NEAR, FAR = 0.65, 1.15

POINTS = torch.cartesian_prod(*[torch.arange(SIDE // STRIDE)] * 2).flip(1).float()
RENAMED = torch.tensor([MARK_CLASSES.index(c) if c in MARK_CLASSES else -1 for c in CLASSES])


def loss(model: nn.Module, pixels: Tensor, labels: Tensor) -> Tensor:
    marks = labels.unflatten(1, (MOST_MARKS, 4))
    middles = (marks[..., 1:3] * (SIDE - 2 * MARGIN) + MARGIN - 0.5) / STRIDE
    middles[marks[..., 0] == 0] = 99
    distance, nearest = torch.cdist(POINTS.expand(len(marks), -1, -1), middles, torch.inf).min(2)
    output = network.run(model, pixels).permute(0, 2, 3, 1).flatten(1, 2)
    count, is_near = len(MARK_CLASSES), distance < NEAR
    found = functional.binary_cross_entropy_with_logits(
        output[..., count], is_near.float(), (is_near | (distance > FAR)).float(), reduction="sum"
    )
    cell, point = (distance < FAR).nonzero(as_tuple=True)
    guess, own = output[cell, point], (cell, nearest[cell, point])
    truth = torch.cat([middles[own] - POINTS[point], 2 * marks[own][:, 3:]], 1)
    sizes = functional.smooth_l1_loss(
        guess[:, count + 1 : count + 4], truth, beta=0.1, reduction="none"
    )
    named = functional.cross_entropy(
        guess[:, :count], RENAMED[marks[own][:, 0].long()], reduction="none"
    )
    weights = torch.where(is_near[cell, point], 1, 0.15)
    return (found + (weights * (named + 0.5 * sizes.sum(1))).sum()) / (6 * len(marks))


def main() -> None:
    cells = network.records(Path(sys.argv[1]), 4 * MOST_MARKS, SIDE)
    # Photos' filled cells are left out.
    cells = cells[~np.isnan(cells["labels"][:, 1])]
    model = network.build(SHAPES)
    network.fit(model, cells, loss, float(sys.argv[3]), 64)
    network.export(model, Path(sys.argv[2]))


if __name__ == "__main__":
    main()
