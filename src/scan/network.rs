//! A small convolutional network. train/ makes its weights.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

/// A layer's kernel side, stride, padding and outputs.
type Shape = [usize; 4];

/// Pictures and outputs that are computed together, which keeps the sums in vector registers.
const BATCH: usize = 4;
const LANES: usize = 16;

pub(super) struct Network(Vec<Layer>);

impl Network {
    /// A network for square pictures of this side.
    pub(super) fn new(side: usize, shapes: &[Shape], weights: &[u8]) -> Self {
        Self(Layer::all(side, shapes, weights))
    }

    /// What `read` makes of each picture's outputs, which go by row, column and channel.
    pub(super) fn run<T>(&self, pictures: &[&[f32]], read: impl Fn(&[f32]) -> T) -> Vec<T> {
        let level = Level::new();
        let mut results = Vec::new();
        for batch in pictures.chunks(BATCH) {
            let pixel = |at: usize| std::array::from_fn(|lane| batch[lane % batch.len()][at]);
            let mut values: Vec<[f32; BATCH]> = (0..batch[0].len()).map(pixel).collect();
            for layer in &self.0 {
                values = dispatch!(level, simd => layer.apply(simd, &values));
            }
            let outputs = |lane: usize| values.iter().map(|value| value[lane]).collect::<Vec<_>>();
            results.extend((0..batch.len()).map(|lane| read(&outputs(lane))));
        }
        results
    }
}

/// The chance that an output stands for.
pub(super) fn chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

/// The chances that the first outputs stand for, where exactly one of them holds.
pub(super) fn chances<const COUNT: usize>(outputs: &[f32]) -> [f32; COUNT] {
    let highest = outputs[..COUNT].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; COUNT] = std::array::from_fn(|at| (outputs[at] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

struct Layer {
    shape: Shape,
    /// The side and the channels of its input.
    side: usize,
    inputs: usize,
    /// Outputs are raised to this: 0 in every layer but the last.
    floor: f32,
    biases: Vec<f32>,
    /// By block of outputs, kernel row, kernel column, input and output.
    weights: Vec<f32>,
}

impl Layer {
    /// Each layer's biases, then its weights, are stored as a scale and 16-bit multiples of it.
    fn all(mut side: usize, shapes: &[Shape], mut bytes: &[u8]) -> Vec<Self> {
        let mut take = |count: usize| -> Vec<f32> {
            let (scale, rest) = bytes.split_first_chunk().expect("the weights fit the layers");
            let (numbers, rest) = rest.split_at(2 * count);
            bytes = rest;
            let value = |&pair| f32::from(i16::from_le_bytes(pair)) * f32::from_le_bytes(*scale);
            numbers.as_chunks().0.iter().map(value).collect()
        };
        let mut inputs = 1;
        let mut layers = Vec::new();
        for (at, &shape @ [kernel, .., outputs]) in shapes.iter().enumerate() {
            let floor = if at + 1 < shapes.len() { 0.0 } else { f32::MIN };
            let (biases, weights) = (take(outputs), take(outputs * kernel * kernel * inputs));
            let layer = Self { shape, side, inputs, floor, biases, weights };
            (side, inputs) = (layer.output_side(), outputs);
            layers.push(layer);
        }
        layers
    }

    fn output_side(&self) -> usize {
        let [kernel, stride, padding, _] = self.shape;
        (self.side + 2 * padding - kernel) / stride + 1
    }

    /// Values go by row, column and channel.
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, input: &[[f32; BATCH]]) -> Vec<[f32; BATCH]> {
        let [kernel, stride, padding, outputs] = self.shape;
        let side = self.output_side();
        let blocks = self.weights.chunks_exact(kernel * kernel * self.inputs * LANES);
        let mut weights = Vec::new();
        // The part of the kernel that lies on the input, at an output row or column.
        let taps = |at: usize| {
            padding.saturating_sub(at * stride)..kernel.min(self.side + padding - at * stride)
        };
        let mut output = vec![[0.0; BATCH]; side * side * outputs];
        for (block, (biases, numbers)) in self.biases.chunks_exact(LANES).zip(blocks).enumerate() {
            // Loading is checked in a debug build, which is too slow for the innermost loop.
            weights.clear();
            for [low, high] in numbers.as_chunks::<8>().0.as_chunks::<2>().0 {
                weights.push([f32x8::load_array(simd, *low), f32x8::load_array(simd, *high)]);
            }
            let low = f32x8::from_slice(simd, &biases[..8]);
            let high = f32x8::from_slice(simd, &biases[8..]);
            for place in 0..side * side {
                let (y, x) = (place / side, place % side);
                let columns = taps(x);
                let length = columns.len() * self.inputs;
                let [mut a0, mut b0, mut c0, mut d0] = [low; BATCH];
                let [mut a1, mut b1, mut c1, mut d1] = [high; BATCH];
                for row in taps(y) {
                    let pixel = (y * stride + row - padding) * self.side + x * stride;
                    let mut input =
                        &input[(pixel + columns.start - padding) * self.inputs..][..length];
                    let tap = row * kernel + columns.start;
                    let mut weights = &weights[tap * self.inputs..][..length];
                    while let ([values, inputs @ ..], [[low, high], rest @ ..]) = (input, weights) {
                        let [a, b, c, d] = *values;
                        (input, weights) = (inputs, rest);
                        (a0, a1) = (low.mul_add(a, a0), high.mul_add(a, a1));
                        (b0, b1) = (low.mul_add(b, b0), high.mul_add(b, b1));
                        (c0, c1) = (low.mul_add(c, c0), high.mul_add(c, c1));
                        (d0, d1) = (low.mul_add(d, d0), high.mul_add(d, d1));
                    }
                }
                let out = &mut output[place * outputs + block * LANES..][..LANES];
                for (out, sums) in out.chunks_exact_mut(8).zip([[a0, b0, c0, d0], [a1, b1, c1, d1]])
                {
                    for (lane, sum) in sums.into_iter().enumerate() {
                        let sum: [f32; 8] = sum.max(self.floor).into();
                        for at in 0..8 {
                            out[at][lane] = sum[at];
                        }
                    }
                }
            }
        }
        output
    }
}
