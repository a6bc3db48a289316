use std::sync::Arc;

use tokio::net::TcpListener;

use crate::folder::{self, Folder};
use crate::lobby::Lobby;
use crate::net::{self, Acceptor};
use crate::store::Store;
use crate::{Error, Settings, routes};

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

/// Serves games until `shutdown` completes, and then closes the connections and the database.
///
/// It must be awaited in a Tokio runtime that has I/O and timers. `on_event` is called on that
/// runtime's threads, so it must not block. Logs go to [`tracing`]. The process's limit on open
/// files is raised as far as the connections need.
///
/// # Errors
///
/// If the data folder, its database or the port cannot be used. Nothing fails once it is listening.
pub async fn serve(
    settings: Settings,
    on_event: impl Fn(Event) + Send + Sync + 'static,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Error> {
    Server::start(settings, on_event).await?.run(shutdown).await;
    Ok(())
}

pub struct Server {
    pub lobby: Arc<Lobby>,
    listener: TcpListener,
    folder: Folder,
}

impl Server {
    pub async fn start(
        settings: Settings,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let folder = Folder::claim(&settings.data).await?;
        let store = Store::open(&folder::database_in(&settings.data))?;
        let (listener, port) = net::bind(&settings, &folder)?;
        let lobby = Arc::new(Lobby::new(settings, port, store, Box::new(on_event))?);
        folder.announce(port, lobby.settings.lan);
        Ok(Self {
            lobby,
            listener,
            folder,
        })
    }

    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let Self {
            lobby,
            listener,
            folder,
        } = self;
        let acceptor = Acceptor::new(Arc::clone(&lobby), routes::router(&lobby));
        let (data, reach) = (lobby.settings.data.display(), lobby.settings.reach());
        tracing::info!(port = lobby.port, %data, ?reach, "listening");
        let address = net::local_address(lobby.port);
        (lobby.on_event)(Event::Listening {
            address,
            lan_addresses: lobby.lan_addresses(),
        });

        tokio::select! {
            () = acceptor.accept(listener) => {}
            () = lobby.keep_house() => {}
            () = shutdown => {}
        }

        folder.withdraw();
        lobby.begin_closing();
        acceptor.drain().await;
        lobby.close().await;
        tracing::info!("stopped");
    }
}
