//! A position as a picture: SVG for a notebook, and pixels for a video.

use std::fmt::Write;

use sternhalma::{Colour, Game, Hole};

pub const WIDTH: usize = 416;
pub const HEIGHT: usize = 480;
const WOOD: [u8; 3] = [0xdc, 0xb6, 0x7f];

struct Disc {
    x: usize,
    y: usize,
    radius: usize,
    colour: [u8; 3],
}

fn glass(colour: Colour) -> [u8; 3] {
    match colour {
        Colour::Red => [0xd1, 0x28, 0x1c],
        Colour::Blue => [0x1f, 0x5c, 0xe0],
        Colour::Yellow => [0xf7, 0xc5, 0x08],
        Colour::Green => [0x1d, 0xb5, 0x92],
        Colour::White => [0xee, 0xf0, 0xf5],
        Colour::Black => [0x26, 0x23, 0x2e],
    }
}

/// Each hole's, from the lowest layer up. The ends of the last move have a wider rim.
fn discs(game: &Game, hole: Hole) -> impl Iterator<Item = Disc> {
    let last = game.turns().last().and_then(|it| it.route.to_move().ends());
    let rim = 1 + 2 * usize::from(last.is_some_and(|(from, to)| [from, to].contains(&hole)));
    let (radius, colour) = match game.position().peg_at(hole) {
        Some(owner) => (12, glass(Colour::of(owner))),
        None => (5, [0x9a, 0x74, 0x45]),
    };
    let (x, y) = (
        16 + 16 * usize::from(hole.column()),
        16 + 28 * usize::from(hole.row()),
    );
    let layers = [(radius + rim, [0x4a, 0x33, 0x18]), (radius, colour)];
    (layers.into_iter()).map(move |(radius, colour)| Disc {
        x,
        y,
        radius,
        colour,
    })
}

pub fn svg(game: &Game) -> String {
    let paint = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"><rect width="100%" height="100%" rx="16" fill="{}"/>"#,
        paint(WOOD)
    );
    for hole in Hole::ALL {
        let _ = write!(svg, "<g><title>{hole}</title>");
        for Disc {
            x,
            y,
            radius,
            colour,
        } in discs(game, hole)
        {
            let fill = paint(colour);
            let _ = write!(
                svg,
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#
            );
        }
        svg += "</g>";
    }
    svg + "</svg>"
}

/// Red, green and blue, row by row.
pub fn pixels(game: &Game) -> Vec<u8> {
    let mut pixels = vec![WOOD; WIDTH * HEIGHT];
    for Disc {
        x,
        y,
        radius,
        colour,
    } in Hole::ALL.into_iter().flat_map(|hole| discs(game, hole))
    {
        for row in y - radius..=y + radius {
            let half = (radius * radius + radius - row.abs_diff(y).pow(2)).isqrt();
            pixels[row * WIDTH + x - half..=row * WIDTH + x + half].fill(colour);
        }
    }
    pixels.into_flattened()
}
