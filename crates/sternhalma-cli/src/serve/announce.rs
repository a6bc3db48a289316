//! What the person who started the server is told.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::colour;

pub fn listening(
    address: &str,
    lan_addresses: &[String],
    is_lan: bool,
    is_proxied: bool,
) -> String {
    let others = match lan_addresses {
        _ if is_proxied => "Point the reverse proxy at that address.\n".to_owned(),
        _ if !is_lan => {
            "Only this computer can reach it. For phones and tablets, start it with --lan.\n"
                .to_owned()
        }
        [] => "This computer is on no network yet, so other devices cannot reach it.\n".to_owned(),
        [likeliest, ..] => format!(
            "On other devices, open {}\n{}",
            lan_addresses.join(" or "),
            qr_code(likeliest)
        ),
    };
    format!(
        "Sternhalma is running at {address}\n{others}Press Ctrl+C to stop. Games are saved after every move.\n"
    )
}

pub fn open_seat(corner: u8, link: &str) -> String {
    format!(
        "\nThe seat at corner {corner} is open: {link}\n{}",
        qr_code(link)
    )
}

/// Cameras expect dark on light. Without colours to make sure of that, this draws for a dark terminal.
fn qr_code(text: &str) -> String {
    let Ok(code) = QrCode::new(text) else {
        return String::new();
    };
    let picture = code
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    let (white_on_black, reset) = match colour::is_wanted() {
        true => ("\x1b[38;5;231;48;5;16m", "\x1b[0m"),
        false => ("", ""),
    };
    picture
        .lines()
        .map(|line| format!("{white_on_black}{line}{reset}\n"))
        .collect()
}
