//! The Adam optimiser.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;

/// Keeps the averages of unused weights from fading into slow, subnormal numbers.
const TRICKLE: f32 = 1e-12;

pub struct Adam {
    moments: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Adam {
        Adam {
            moments: vec![0.0; weights],
            squares: vec![0.0; weights],
            steps: 0,
        }
    }

    /// Replaces each gradient with the amount to take off its weight.
    pub fn convert(&mut self, gradients: &mut [f32], rate: f32) {
        self.steps += 1;
        let rate =
            rate * (1.0 - MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let averages = self.moments.iter_mut().zip(&mut self.squares);
        for (slot, (moment, square)) in gradients.iter_mut().zip(averages) {
            let gradient = *slot + TRICKLE;
            *moment = MOMENTUM * *moment + (1.0 - MOMENTUM) * gradient;
            *square = MEMORY * *square + (1.0 - MEMORY) * gradient * gradient;
            *slot = rate * *moment / (square.sqrt() + 1e-2);
        }
    }
}
