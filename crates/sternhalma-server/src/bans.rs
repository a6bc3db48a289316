//! The networks that the operator has shut out, as this process last read them.

use ipnet::IpNet;
use parking_lot::RwLock;
use sternhalma_table::{ErrorCode, Refusal};

use crate::clock::now;
use crate::store::Store;
use crate::throttle::Client;

/// In order, and without overlaps.
#[derive(Default)]
pub struct Bans(RwLock<Vec<IpNet>>);

impl Bans {
    pub fn check(&self, client: Client) -> Result<(), Refusal> {
        let Client::Network(address) = client else {
            return Ok(());
        };
        let networks = self.0.read();
        let next = networks.partition_point(|network| network.broadcast() < address);
        match networks
            .get(next)
            .is_some_and(|network| network.contains(&address))
        {
            true => Err(Refusal::new(
                ErrorCode::Banned,
                "this site's operator has banned your address",
            )),
            false => Ok(()),
        }
    }

    /// While the store cannot be read, the bans stay as they were.
    pub async fn refresh(&self, store: &Store) -> Result<(), Refusal> {
        let bans = store.bans(now()).await?;
        self.set(
            bans.iter()
                .filter_map(|(network, ..)| network.parse().ok())
                .collect(),
        );
        Ok(())
    }

    fn set(&self, networks: Vec<IpNet>) {
        *self.0.write() = IpNet::aggregate(&networks);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ban_covers_its_network_and_no_more() {
        let bans = Bans::default();
        let networks = [
            "2001:db8:0:1::/64",
            "198.51.100.0/24",
            "192.0.2.7/32",
            "198.51.100.9/32",
        ];
        bans.set(networks.map(|text| text.parse().unwrap()).into());
        let is_banned = |address: &str| bans.check(Client::at(address.parse().unwrap())).is_err();
        for address in [
            "192.0.2.7",
            "::ffff:192.0.2.7",
            "198.51.100.0",
            "198.51.100.255",
            "2001:db8:0:1::5",
        ] {
            assert!(is_banned(address), "{address}");
        }
        for address in [
            "192.0.2.6",
            "192.0.2.8",
            "198.51.101.0",
            "2001:db8::5",
            "2001:db8:0:2::",
        ] {
            assert!(!is_banned(address), "{address}");
        }
    }
}
