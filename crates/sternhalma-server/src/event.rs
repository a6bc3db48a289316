/// Something that the person who runs the server may want to see.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The server is ready. This comes first, and once.
    #[non_exhaustive]
    Listening {
        /// Where this machine reaches it, such as `http://127.0.0.1:8121`.
        address: String,
        /// Where other devices reach it, the likeliest first.
        lan_addresses: Vec<String>,
    },
    /// A new game has a seat that another device on the network can take.
    #[non_exhaustive]
    SeatOpen {
        /// The seat's corner, 1 to 6.
        corner: u8,
        /// The invitation.
        link: String,
    },
}
