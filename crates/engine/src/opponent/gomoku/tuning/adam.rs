//! Adam, the method of gradient descent by which both models learn.

/// The steps over which the rate first rises from nothing. It then falls in a straight line.
const WARM_UP: f32 = 200.0;

pub(super) struct Adam {
    /// For each weight, running means of its gradient and of the gradient's square.
    moments: Vec<(f32, f32)>,
    rate: f32,
    step: usize,
    steps: usize,
}

impl Adam {
    /// It will take `steps` steps, and move a weight by about `rate` in the largest.
    pub(super) fn new(weights: usize, rate: f32, steps: usize) -> Self {
        Self {
            moments: vec![(0.0, 0.0); weights],
            rate,
            step: 0,
            steps,
        }
    }

    /// A gradient well below `noise` moves its weight little.
    pub(super) fn step(&mut self, weights: &mut [f32], gradient: &[f32], noise: f32) {
        let done = self.step as f32;
        let rate = self.rate * (done / WARM_UP).min(1.0) * (1.0 - done / self.steps as f32);
        self.step += 1;
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            // The tiny terms keep the means from becoming subnormal, which is slow.
            *mean += 0.1 * (slope - *mean) + 1e-25;
            *square += 0.01 * (slope * slope - *square) + 1e-25;
            *weight -= rate * *mean / (square.sqrt() + noise);
        }
    }
}
