//! Logistic regression over a choice of options, by Adam.

#![allow(
    clippy::cast_precision_loss,
    reason = "scores and counts are far below 2^24"
)]

use super::Section;
use crate::opponent::score::LOGIT;
use crate::search::Random;

const BATCH: usize = 256;
/// The first step, in the table's own units. It falls in a straight line to nothing.
const STEP: f32 = 4.0;
/// Draws every weight toward 0, which tames those that few samples bear on.
const DECAY: f32 = 2e-9;
/// Six weights of at most this size still add up within an `i16`.
const MAX_WEIGHT: f32 = 5_000.0;

/// How many times each weight counts toward an option.
#[derive(Default)]
pub(super) struct Features(Box<[(u16, u16)]>);

impl Features {
    pub(super) fn count(mut terms: Vec<usize>) -> Self {
        terms.sort_unstable();
        Self(
            terms
                .chunk_by(usize::eq)
                .map(|run| (run[0] as u16, run.len() as u16))
                .collect(),
        )
    }
}

/// The first option should get `first_share` of the probability, and the second the rest.
pub(super) struct Sample {
    pub(super) options: Vec<Features>,
    pub(super) first_share: f32,
}

impl Sample {
    fn target(&self, option: usize) -> f32 {
        [self.first_share, 1.0 - self.first_share]
            .get(option)
            .copied()
            .unwrap_or(0.0)
    }
}

/// The chance of winning that a score stands for.
pub(super) fn probability(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / LOGIT as f32).exp())
}

pub(super) struct Model {
    weights: Vec<f32>,
    /// What one unit of each weight adds to the logarithm of the odds.
    units: Vec<f32>,
}

impl Model {
    pub(super) fn new(sections: &[Section]) -> Self {
        let entries = sections.iter().flat_map(|section| {
            let unit = 1.0 / (LOGIT * section.parts) as f32;
            section
                .weights
                .iter()
                .map(move |&weight| (f32::from(weight), unit))
        });
        let (weights, units) = entries.unzip();
        Self { weights, units }
    }

    pub(super) fn weights(&self) -> impl Iterator<Item = i16> {
        self.weights.iter().map(|weight| weight.round() as i16)
    }

    /// The mean cross-entropy.
    pub(super) fn loss(&self, samples: &[Sample]) -> f32 {
        let loss = |sample: &Sample| -> f32 {
            let predicted = self.predict(sample).into_iter().enumerate();
            predicted
                .map(|(option, share)| -sample.target(option) * share.max(1e-9).ln())
                .sum()
        };
        samples.iter().map(loss).sum::<f32>() / samples.len() as f32
    }

    pub(super) fn train(&mut self, samples: &[Sample], epochs: usize) {
        let random = &mut Random::new(0);
        let steps = epochs * samples.len() / BATCH;
        let mut moments = vec![(0.0_f32, 0.0_f32); self.weights.len()];
        for step in 0..steps {
            let mut gradient = vec![0.0; self.weights.len()];
            for _ in 0..BATCH {
                self.add_gradient(&samples[random.below(samples.len())], &mut gradient);
            }
            let warm_up = (1.0 - 0.999_f32.powi(step as i32 + 1)).sqrt();
            let size = STEP * warm_up * (1.0 - step as f32 / steps as f32);
            for (index, (mean, square)) in moments.iter_mut().enumerate() {
                let weight = &mut self.weights[index];
                let slope = gradient[index] / BATCH as f32
                    + DECAY * *weight * self.units[index] * LOGIT as f32;
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                *weight = (*weight - size * *mean / (square.sqrt() + 1e-9))
                    .clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }

    fn add_gradient(&self, sample: &Sample, gradient: &mut [f32]) {
        for (option, share) in self.predict(sample).into_iter().enumerate() {
            let error = share - sample.target(option);
            for &(index, count) in &sample.options[option].0 {
                gradient[usize::from(index)] +=
                    error * f32::from(count) * self.units[usize::from(index)];
            }
        }
    }

    /// Each option's probability.
    fn predict(&self, sample: &Sample) -> Vec<f32> {
        let term = |&(index, count): &(u16, u16)| {
            self.weights[usize::from(index)] * self.units[usize::from(index)] * f32::from(count)
        };
        let mut odds: Vec<f32> = sample
            .options
            .iter()
            .map(|option| option.0.iter().map(term).sum())
            .collect();
        let greatest = odds.iter().copied().fold(f32::MIN, f32::max);
        for odd in &mut odds {
            *odd = (*odd - greatest).exp();
        }
        let total: f32 = odds.iter().sum();
        odds.into_iter().map(|odd| odd / total).collect()
    }
}
