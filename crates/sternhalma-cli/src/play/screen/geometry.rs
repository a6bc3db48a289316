//! Where the holes are on the screen.

use ratatui::layout::{Position as Cell, Rect, Size};
use sternhalma::{Corner, Hole};

/// Room for the row letters, and for the half of a hole that sticks out.
const LEFT_MARGIN: u16 = 4;
const RIGHT_MARGIN: u16 = 3;

/// The cells from one of the board's columns, and rows, to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub across: u16,
    pub down: u16,
}

impl Scale {
    pub const SMALL: Self = Self { across: 2, down: 1 };
    pub const LARGER: [Self; 2] = [Self { across: 3, down: 2 }, Self { across: 2, down: 2 }];

    pub fn size(self) -> Size {
        Size::new(
            LEFT_MARGIN + 24 * self.across + RIGHT_MARGIN,
            16 * self.down + 1,
        )
    }
}

/// How many sixths of a turn the board is shown at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rotation(usize);

impl Rotation {
    /// Puts a person's corner at the bottom, and leaves the board alone if one is there already.
    pub fn for_people(people: &[Corner]) -> Self {
        match people.first() {
            Some(corner) if !people.contains(&Corner::Four) => Self((9 - corner.index()) % 6),
            _ => Self(0),
        }
    }

    /// The hole whose usual place this one is shown in.
    pub fn shown(self, hole: Hole) -> Hole {
        hole.rotated(self.0)
    }

    pub fn keeps_rows_level(self) -> bool {
        self.0.is_multiple_of(3)
    }

    /// The hole to the left (-1) or right (1).
    pub fn beside(self, hole: Hole, side: i8) -> Hole {
        let from = self.shown(hole);
        let place = (from.row(), from.column().wrapping_add_signed(2 * side));
        let is_there = |shown: Hole| (shown.row(), shown.column()) == place;
        Hole::ALL
            .into_iter()
            .find(|&other| is_there(self.shown(other)))
            .unwrap_or(hole)
    }

    /// The hole in the row above (-1) or below (1) that is nearest to `column`.
    pub fn above_or_below(self, hole: Hole, side: i8, column: u8) -> Hole {
        let row = self.shown(hole).row().wrapping_add_signed(side);
        let in_row = Hole::ALL
            .into_iter()
            .filter(|&other| self.shown(other).row() == row);
        in_row
            .min_by_key(|&other| self.shown(other).column().abs_diff(column))
            .unwrap_or(hole)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    pub scale: Scale,
    pub rotation: Rotation,
}

impl Geometry {
    /// The middle one of a hole's three cells.
    pub fn cell(&self, hole: Hole) -> Cell {
        let shown = self.rotation.shown(hole);
        Cell::new(
            self.area.x + LEFT_MARGIN + u16::from(shown.column()) * self.scale.across,
            self.area.y + u16::from(shown.row()) * self.scale.down,
        )
    }

    /// The hole that is drawn on this cell.
    pub fn hole_at(&self, cell: Cell) -> Option<Hole> {
        Hole::ALL.into_iter().find(|&hole| {
            let centre = self.cell(hole);
            centre.y == cell.y && centre.x.abs_diff(cell.x) <= 1
        })
    }

    /// The nearest of these holes, if the cell is less than a step from it.
    pub fn nearest(&self, cell: Cell, holes: &[Hole]) -> Option<Hole> {
        let Scale { across, down } = self.scale;
        let away = |hole: Hole| {
            let centre = self.cell(hole);
            let x = f32::from(centre.x.abs_diff(cell.x)) / f32::from(2 * across);
            x.hypot(f32::from(centre.y.abs_diff(cell.y)) / f32::from(down) * 0.87)
        };
        let near = holes.iter().copied().filter(|&hole| away(hole) < 0.95);
        near.min_by(|&a, &b| away(a).total_cmp(&away(b)))
    }
}
