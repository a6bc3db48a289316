use std::sync::Arc;

use tokio::net::TcpListener;

use crate::app::App;
use crate::error::Error;
use crate::event::Event;
use crate::folder::{Folder, check_not_moved};
use crate::http;
use crate::limits;
use crate::net::{self, Acceptor};
use crate::services::Services;
use crate::settings::Settings;
use crate::store::{Store, database_in};

/// Serves games until `shutdown` completes, and then closes the connections and the database.
///
/// It must be awaited in a Tokio runtime that has I/O and timers. `on_event` is called on that
/// runtime's threads, so it must not block. Logs go to [`tracing`]. The process's limit on open
/// files is raised as far as the connections need.
///
/// # Errors
///
/// If the data folder, its database or the port cannot be used, or if a proxy that is not on this
/// machine has not been named. Nothing fails once it is listening.
pub async fn serve(
    settings: Settings,
    on_event: impl Fn(Event) + Send + Sync + 'static,
    shutdown: impl Future<Output = ()>,
) -> Result<(), Error> {
    Server::start(settings, on_event).await?.run(shutdown).await;
    Ok(())
}

pub struct Server {
    pub app: Arc<App>,
    listener: TcpListener,
    pub metrics_listener: Option<TcpListener>,
    /// `None` on PostgreSQL.
    folder: Option<Folder>,
}

impl Server {
    pub async fn start(
        settings: Settings,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        settings.check()?;
        let (services, folder) = match &settings.database {
            Some(url) => {
                let services = Services::start(Store::connect(url).await?)?;
                let joined = services.member.catch_up(&services.store).await;
                joined.map_err(|_| {
                    Error::Postgres(
                        url.to_string(),
                        "it failed at once; the log says why".into(),
                    )
                })?;
                (services, None)
            }
            None => {
                check_not_moved(&settings.data)?;
                let folder = Folder::claim(&settings.data).await?;
                let store = Store::open_sqlite(&database_in(&settings.data))?;
                let services = Services::start(store)?;
                services.member.start_alone(&services.store).await;
                (services, Some(folder))
            }
        };
        let remembered = folder.as_ref().and_then(Folder::remembered_port);
        let (listener, port) = net::bind(&settings, remembered)?;
        let metrics_listener = net::bind_metrics(&settings).await?;
        if let Some(folder) = &folder {
            if settings.port.is_none() {
                folder.remember_port(port);
            }
            folder.announce(port, settings.lan);
        }
        let app = App::new(settings, port, services, Box::new(on_event));
        Ok(Self {
            app: Arc::new(app),
            listener,
            metrics_listener,
            folder,
        })
    }

    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let Self {
            app,
            listener,
            metrics_listener,
            folder,
        } = self;
        let (services, throttle) = (Arc::clone(&app.services), Arc::clone(&app.throttle));
        let acceptor = Acceptor::new(app.settings.clone(), services, throttle, http::router(&app));
        let data = match &app.settings.database {
            Some(url) => url.to_string(),
            None => app.settings.data.display().to_string(),
        };
        let reach = app.settings.reach();
        tracing::info!(port = app.port, %data, ?reach, "listening");
        app.announce_listening();

        tokio::select! {
            () = acceptor.accept(listener) => {}
            () = serve_metrics(&app, metrics_listener) => {}
            () = Box::pin(app.maintain()) => {}
            () = shutdown => {}
        }

        folder.iter().for_each(Folder::withdraw);
        app.services.begin_closing();
        acceptor.drain().await;
        app.services.member.leave(&app.services.store).await;
        app.services.store.close().await;
        tracing::info!("stopped");
    }
}

/// Never returns. It has places of its own, so a server that is full can still be watched.
async fn serve_metrics(app: &Arc<App>, listener: Option<TcpListener>) {
    let Some(listener) = listener else {
        return std::future::pending().await;
    };
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "serving metrics");
    }
    let mut settings = app.settings.clone();
    settings.limits.connections = limits::METRICS_CONNECTIONS;
    let (services, throttle) = (Arc::clone(&app.services), Arc::clone(&app.throttle));
    let acceptor = Acceptor::new(settings, services, throttle, http::metrics_router(app));
    acceptor.accept(listener).await;
}
