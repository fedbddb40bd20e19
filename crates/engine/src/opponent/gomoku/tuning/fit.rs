//! Fits the priorities to the moves that the search chose, by logistic regression.

use super::Section;
use super::adam::Adam;
use crate::opponent::score::LOGIT;
use crate::search::Random;

const BATCH: usize = 256;
/// In points.
const RATE: f32 = 4.0;
/// Draws every weight toward 0, which tames those that few samples bear on.
const DECAY: f32 = 2e-9;
/// Six weights of at most this size still add up within an `i16`.
const MAX_WEIGHT: f32 = 5_000.0;

/// The places of the weights that add up to a move's priority.
pub(super) type Terms = [u16; 16];

/// The moves of one position, best first.
pub(super) type Sample = Vec<Terms>;

/// The chance that a logarithm of odds stands for.
pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Each option's probability, from the logarithms of their odds. None is zero.
pub(super) fn softmax(mut odds: Vec<f32>) -> Vec<f32> {
    let greatest = odds.iter().copied().fold(f32::MIN, f32::max);
    for odd in &mut odds {
        *odd = (*odd - greatest).max(-30.0).exp();
    }
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odd| odd / total).collect()
}

pub(super) struct Model {
    weights: Vec<f32>,
}

impl Model {
    pub(super) fn new(sections: &[Section]) -> Self {
        let weights = sections.iter().flat_map(|section| section.weights);
        Self {
            weights: weights.copied().map(f32::from).collect(),
        }
    }

    pub(super) fn weights(&self) -> impl Iterator<Item = i16> {
        self.weights.iter().map(|weight| weight.round() as i16)
    }

    /// The mean cross-entropy.
    pub(super) fn loss(&self, samples: &[Sample]) -> f32 {
        let loss = |sample| -self.predict(sample)[0].ln();
        samples.iter().map(loss).sum::<f32>() / samples.len() as f32
    }

    pub(super) fn train(&mut self, samples: &[Sample], epochs: usize) {
        let (random, steps) = (&mut Random::new(0), epochs * samples.len() / BATCH);
        let mut adam = Adam::new(self.weights.len(), RATE, steps);
        for _ in 0..steps {
            let mut gradient: Vec<_> = self.weights.iter().map(|weight| DECAY * weight).collect();
            for _ in 0..BATCH {
                let sample = &samples[random.below(samples.len())];
                let mut errors = self.predict(sample);
                errors[0] -= 1.0;
                for (terms, error) in sample.iter().zip(errors) {
                    for &term in terms {
                        gradient[usize::from(term)] += error / (BATCH as f32 * LOGIT as f32);
                    }
                }
            }
            adam.step(&mut self.weights, &gradient, 1e-9);
            for weight in &mut self.weights {
                *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }

    /// Each move's probability.
    fn predict(&self, sample: &Sample) -> Vec<f32> {
        let weight = |&term: &u16| self.weights[usize::from(term)];
        let logit = |terms: &Terms| terms.iter().map(weight).sum::<f32>() / LOGIT as f32;
        softmax(sample.iter().map(logit).collect())
    }
}
