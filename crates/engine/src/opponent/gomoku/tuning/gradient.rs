//! The loss of the network on some positions, and its gradient, by backpropagation. A *slope* is
//! the loss's derivative by something.

use std::fmt;

use fearless_simd::{Level, Simd, dispatch};

use super::super::Tables;
use super::super::network::features::{self, CellFeatures, EMBEDDINGS, FEATURES, Features};
use super::super::network::head::{
    self, FIRST, HEADS, Head, INPUT_ONE, NEARNESS, POLICY, SECOND, VALUE,
};
use super::super::network::simd::{CellVector, LEAK};
use super::super::network::vector::{Vector, Views};
use super::super::network::{CELL_ONE, MOST_SUM, Network, Total};
use super::super::shape::ShapeTable;
use super::record::{CELLS, GAMES};
use super::samples::{Move, Sample};
use super::sigmoid;

/// How much the policy's error counts against the value's.
const POLICY_WEIGHT: f32 = 0.3;

/// Cross-entropies, each as a sum and the number of its terms.
#[derive(Default)]
pub(super) struct Loss {
    value: (f64, u32),
    policy: (f64, u32),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, policy] =
            [self.value, self.policy].map(|(sum, terms)| sum / f64::from(terms.max(1)));
        write!(f, "value {value:.4}, policy {policy:.4}")
    }
}

/// The features and the sum of each cell of one board, and the total of their outputs.
struct Cells {
    features: Vec<CellFeatures>,
    sums: Vec<Views<i16>>,
    total: Total,
}

/// The empty board of one game. Every input has its total taken off.
struct EmptyBoard {
    features: Features,
    cells: Cells,
    /// By the output of each of its cells. It is the same for all.
    slope: Views<f32>,
}

pub(super) struct Batch<'a> {
    network: Network,
    /// These two are for each of [`GAMES`].
    tables: &'a [Tables],
    empty_boards: Vec<EmptyBoard>,
    feature_slopes: Vec<Views<f32>>,
    head_slopes: Vec<Head>,
    pub(super) loss: Loss,
}

impl<'a> Batch<'a> {
    pub(super) fn new(network: Network, tables: &'a [Tables]) -> Self {
        let empty_board = |(&(_, rules), tables): (_, &Tables)| {
            let features = Features::new(rules);
            let cells = Cells::new(&features, &tables.shapes, &network);
            EmptyBoard {
                features,
                cells,
                slope: Views::default(),
            }
        };
        Self {
            empty_boards: GAMES.iter().zip(tables).map(empty_board).collect(),
            network,
            tables,
            feature_slopes: vec![Views::default(); FEATURES],
            head_slopes: vec![Head(vec![Vector::default(); head::VECTORS]); HEADS],
            loss: Loss::default(),
        }
    }

    pub(super) fn add(&mut self, sample: &Sample) {
        dispatch!(Level::new(), simd => self.add_with(simd, sample));
    }

    fn add_with<S: Simd>(&mut self, simd: S, sample: &Sample) {
        let (side, empty) = (sample.turns.len() % 2, &mut self.empty_boards[sample.game]);
        let mut features = empty.features.clone();
        for (ply, turn) in sample.turns.iter().enumerate() {
            features.toggle(turn.played, ply % 2);
        }
        let cells = Cells::new(&features, &self.tables[sample.game].shapes, &self.network);
        let place = head::head_for(GAMES[sample.game].1, side);
        let (head, slopes) = (&self.network.heads[place], &mut self.head_slopes[place]);
        let input = head::input(
            simd,
            &cells.total.zip(&empty.cells.total, i32::wrapping_sub),
            side,
        );
        let first = head.first(simd, &input);

        let mut first_slope = Vector::default();
        if let Some(target) = sample.value {
            let second = head.layer(simd, SECOND, &first).leaky_relu().store();
            let chance = sigmoid(second.dot(&head.0[VALUE])).clamp(1e-6, 1.0 - 1e-6);
            let loss = -target * chance.ln() - (1.0 - target) * (1.0 - chance).ln();
            self.loss.value = (self.loss.value.0 + f64::from(loss), self.loss.value.1 + 1);
            slopes.0[VALUE] += second * (chance - target);
            let second_slope = before_relu(&(head.0[VALUE] * (chance - target)), &second);
            first_slope = back_through(head, slopes, SECOND, &first, &second_slope);
        }

        let policy = Views::from_views(
            POLICY.map(|place| head.layer(simd, place, &first).store()),
            side,
        );
        let cell = |cell: u8| {
            CellVector::load(simd, &cells.sums[usize::from(cell)])
                .output()
                .store()
                .map(|lane| f32::from(lane) / CELL_ONE)
        };
        let nearness = |place: u8| head.0[NEARNESS].0[usize::from(place)];
        let logit = |&(place, [last, own]): &Move| {
            policy.dot(&cell(place)) + nearness(last) + nearness(own)
        };
        let mut errors = softmax(sample.moves.iter().map(logit).collect());
        if let Some(best) = errors.first_mut() {
            self.loss.policy = (
                self.loss.policy.0 - f64::from(best.ln()),
                self.loss.policy.1 + 1,
            );
            *best -= 1.0;
        }
        let (mut move_slopes, mut policy_slope) = ([0.0; CELLS], Views::default());
        for (&(place, nearness), error) in sample.moves.iter().zip(errors) {
            let slope = POLICY_WEIGHT * error;
            move_slopes[usize::from(place)] = slope;
            policy_slope += cell(place) * slope;
            for place in nearness {
                slopes.0[NEARNESS].0[usize::from(place)] += slope;
            }
        }
        for (place, slope) in POLICY.into_iter().zip(policy_slope.views(side)) {
            first_slope += back_through(head, slopes, place, &first, &slope);
        }

        let input_slope = back_through(
            head,
            slopes,
            FIRST,
            &input,
            &before_relu(&first_slope, &first),
        );
        let total_slope = Views::from_views(input_slope.views(0), side) * (CELL_ONE / INPUT_ONE);
        empty.slope += total_slope * -1.0;
        cells.spread(&mut self.feature_slopes, |cell| {
            total_slope + policy * move_slopes[cell]
        });
    }

    /// The slope of every vector of the weights.
    pub(super) fn gradient(mut self) -> Vec<Vector> {
        for empty in &self.empty_boards {
            empty
                .cells
                .spread(&mut self.feature_slopes, |_| empty.slope);
        }
        let mut gradient = vec![Vector::default(); EMBEDDINGS];
        for (feature, slope) in self.feature_slopes.iter().enumerate() {
            for (side, slope) in slope.views(0).into_iter().enumerate() {
                features::embeddings(feature, side).for_each(|place| gradient[place] += slope);
            }
        }
        let heads = self.head_slopes.iter();
        let common = |place| {
            heads
                .clone()
                .fold(Vector::default(), |sum, head| sum + head.0[place])
        };
        gradient.extend((0..head::VECTORS).map(common));
        gradient.extend(heads.flat_map(|head| &head.0));
        gradient
    }
}

impl Cells {
    fn new(features: &Features, shapes: &ShapeTable, network: &Network) -> Self {
        let features: Vec<_> = features.of_cells(shapes).collect();
        let (sums, total) = network.sums(features.iter().copied());
        Self {
            features,
            sums,
            total,
        }
    }

    /// Adds to the slopes of features, given that of each cell's output.
    fn spread(&self, feature_slopes: &mut [Views<f32>], slope: impl Fn(usize) -> Views<f32>) {
        for (cell, (features, sum)) in self.features.iter().zip(&self.sums).enumerate() {
            let counted = sum.map(|sum| if sum < MOST_SUM { sum.max(0) } else { 0 });
            let slope = slope(cell).zip(&counted, |slope, sum| {
                slope * f32::from(sum) * (2.0 / CELL_ONE)
            });
            for &feature in features {
                feature_slopes[usize::from(feature)] += slope;
            }
        }
    }
}

/// Adds to the slopes of the layer at `place`, and returns that of its input.
fn back_through<const N: usize>(
    head: &Head,
    slopes: &mut Head,
    place: usize,
    input: &Vector<f32, N>,
    slope: &Vector,
) -> Vector<f32, N> {
    for (sum, &input) in slopes.0[place..]
        .iter_mut()
        .zip(input.0.iter().chain(&[1.0]))
    {
        *sum += *slope * input;
    }
    Vector(std::array::from_fn(|lane| head.0[place + lane].dot(slope)))
}

fn before_relu(slope: &Vector, values: &Vector) -> Vector {
    slope.zip(
        values,
        |slope, value| if value > 0.0 { slope } else { LEAK * slope },
    )
}

/// Each option's probability, from the logarithms of their odds. None is zero.
fn softmax(mut odds: Vec<f32>) -> Vec<f32> {
    let greatest = odds.iter().copied().fold(f32::MIN, f32::max);
    for odd in &mut odds {
        *odd = (*odd - greatest).max(-30.0).exp();
    }
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odd| odd / total).collect()
}

#[cfg(test)]
mod tests {
    use super::super::samples::samples;
    use super::super::{Player, read_weights};
    use super::*;
    use crate::opponent::gomoku::network::HEAD_ONE;

    #[test]
    fn the_steepest_slope_of_each_part_is_that_of_the_loss() {
        let bytes = include_bytes!("../network/weights.bin");
        let (weights, player) = (read_weights(bytes).unwrap(), Player::new(bytes).unwrap());
        let games: Vec<_> = (0..10).map(|seed| player.play(seed, 100)).collect();
        let tables = GAMES.map(|(_, rules)| Tables::new(rules));
        let samples: Vec<_> = games.iter().flat_map(|it| samples(it, &tables)).collect();
        let batch = |weights: &[Vector<i16>]| {
            let mut batch = Batch::new(Network::new(weights), &tables);
            for sample in &samples {
                batch.add(sample);
            }
            batch
        };
        let gradient = batch(&weights).gradient();
        let layers = [
            FIRST,
            SECOND,
            POLICY[0],
            POLICY[1],
            VALUE,
            NEARNESS,
            head::VECTORS,
        ];
        let starts: Vec<_> = [0]
            .into_iter()
            .chain(layers.map(|it| EMBEDDINGS + it))
            .chain([weights.len()])
            .collect();
        for part in starts.windows(2) {
            let slope = |&(place, lane): &(usize, usize)| gradient[place].0[lane];
            let lanes = (part[0]..part[1]).flat_map(|place| (0..32).map(move |lane| (place, lane)));
            let steepest = lanes
                .max_by(|a, b| slope(a).abs().total_cmp(&slope(b).abs()))
                .unwrap();
            let loss = |step| {
                let mut weights = weights.clone();
                weights[steepest.0].0[steepest.1] += step;
                let Loss { value, policy } = batch(&weights).loss;
                value.0 + f64::from(POLICY_WEIGHT) * policy.0
            };
            let one = if part[0] == 0 { CELL_ONE } else { HEAD_ONE };
            let measured = (loss(1) - loss(-1)) / 2.0 * f64::from(one);
            let ratio = measured / f64::from(slope(&steepest));
            assert!((0.75..1.33).contains(&ratio), "{part:?}: {ratio}");
        }
    }
}
