//! Adam, the method of gradient descent by which the network learns.

use super::super::network::vector::Vector;

/// The steps over which the rate first rises from nothing. It then falls in a straight line.
const WARM_UP: f32 = 100.0;
/// A gradient well below this moves its weight little.
const NOISE: f32 = 0.02;

pub(super) struct Adam {
    /// For each weight, running means of its gradient and of the gradient's square.
    moments: Vec<[Vector; 2]>,
    rate: f32,
    step: usize,
    steps: usize,
}

impl Adam {
    /// It will take `steps` steps, and move a weight by about `rate` in the largest.
    pub(super) fn new(vectors: usize, rate: f32, steps: usize) -> Self {
        Self {
            moments: vec![Default::default(); vectors],
            rate,
            step: 0,
            steps,
        }
    }

    /// `decay` says how strongly the vector at each place is drawn toward 0.
    pub(super) fn step(
        &mut self,
        weights: &mut [Vector],
        gradient: &[Vector],
        decay: fn(usize) -> f32,
    ) {
        let done = self.step as f32;
        let rate = self.rate * (done / WARM_UP).min(1.0) * (1.0 - done / self.steps as f32);
        self.step += 1;
        let parts = weights.iter_mut().zip(gradient).zip(&mut self.moments);
        for (place, ((weights, slope), [mean, square])) in parts.enumerate() {
            // The tiny terms keep the means from becoming subnormal, which is slow.
            *mean = mean.zip(slope, |mean, slope| mean + 0.1 * (slope - mean) + 1e-25);
            *square = square.zip(slope, |square, slope| {
                square + 0.01 * (slope * slope - square) + 1e-25
            });
            let change = mean.zip(square, |mean, square| mean / (square.sqrt() + NOISE));
            *weights += (change + *weights * decay(place)) * -rate;
        }
    }
}
