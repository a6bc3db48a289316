//! The holes of each corner, in which one player starts and another finishes.

use crate::{Corner, Hole, HoleSet, Pegs, Rules, hole_set::holes_where};

/// The holes of one corner, for one number of pegs.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub holes: HoleSet,
    /// The row that faces the centre. Nothing can wall these holes in.
    pub front: HoleSet,
}

static AREAS: [[Area; 6]; 2] = {
    let mut areas = [[Area {
        holes: HoleSet::EMPTY,
        front: HoleSet::EMPTY,
    }; 6]; 2];
    let mut entry = 0;
    while entry < 12 {
        let (tip, depth) = (Corner::ALL[entry % 6].tip(), 3 + entry as u32 / 6);
        areas[entry / 6][entry % 6] = Area {
            holes: holes_where!(|hole| hole.distance(tip) <= depth),
            front: holes_where!(|hole| hole.distance(tip) == depth),
        };
        entry += 1;
    }
    areas
};

#[inline]
pub(crate) const fn area(corner: Corner, pegs: Pegs) -> &'static Area {
    &AREAS[pegs as usize][corner.index()]
}

/// The ten holes of a point of the star.
pub(crate) const fn point(corner: Corner) -> HoleSet {
    area(corner, Pegs::Ten).holes
}

impl Hole {
    /// The corner whose ten holes include this one.
    pub fn corner(self) -> Option<Corner> {
        Corner::ALL
            .into_iter()
            .find(|&corner| point(corner).contains(self))
    }
}

impl Rules {
    /// The holes that a player starts in.
    #[inline]
    pub const fn start(self, player: Corner) -> HoleSet {
        area(player, self.pegs()).holes
    }

    /// The holes that a player has to fill.
    #[inline]
    pub const fn goal(self, player: Corner) -> HoleSet {
        self.start(player.opposite())
    }
}
