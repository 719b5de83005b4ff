//! Undoes the pull of symbols and nearby text on lines that are faint or missing.

use super::geometry::{Mesh, Point};
use super::pyramid::quantile;

/// A line that strays less than this share of a cell is straight.
const STRAIGHT: f32 = 0.02;

pub(super) fn regularised(mesh: &Mesh) -> Mesh {
    // Paper curls, so its outer cells may be somewhat narrower than the next.
    let (mut mesh, slack) = upright(mesh).map_or((mesh.clone(), 1.22), |mesh| (mesh, 1.12));
    for _ in 0..4 {
        mesh = with_even_top(&mesh, slack).turned();
    }
    mesh
}

/// The mesh with every line level or plumb, if some exactly are, as in a screenshot.
fn upright(mesh: &Mesh) -> Option<Mesh> {
    let size = mesh.columns;
    let most = STRAIGHT * mesh.outline().area().sqrt() / size as f32;
    let lines = |place: &dyn Fn(usize, usize) -> f32| {
        let places = |line| (0..=size).map(move |along| place(line, along));
        let is_straight = |&line: &usize| {
            quantile(places(line), 0.95) - quantile(places(line), 0.05) < 2.0 * most
        };
        let mut straight = (0..=size).filter(is_straight);
        let apart = straight.next_back()? - straight.next()?;
        (3 * apart >= size)
            .then(|| (0..=size).map(|line| quantile(places(line), 0.5)).collect::<Vec<_>>())
    };
    let (xs, ys) = (lines(&|x, y| mesh.node(x, y).x)?, lines(&|y, x| mesh.node(x, y).y)?);
    Some(Mesh::new(size, size, |x, y| Point::new(xs[x], ys[y])))
}

/// The mesh with its first row as high as its second, if they differ by more than this ratio.
fn with_even_top(mesh: &Mesh, slack: f32) -> Mesh {
    let step = |x, y| mesh.node(x, y) - mesh.node(x, y + 1);
    let ratio =
        quantile((0..=mesh.columns).map(|x| step(x, 0).length() / step(x, 1).length()), 0.5);
    let is_uneven = ratio.max(1.0 / ratio) > slack;
    // The second row is no measure if it is the odd one itself.
    let is_sound = (step(0, 1).length() / step(0, 2).length()).ln().abs() < 0.08;
    Mesh::new(mesh.columns, mesh.rows, |x, y| match y {
        0 if is_uneven && is_sound => mesh.node(x, 1) + step(x, 1),
        _ => mesh.node(x, y),
    })
}
