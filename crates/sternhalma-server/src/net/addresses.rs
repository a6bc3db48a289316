use std::net::{IpAddr, Ipv4Addr};

use sternhalma::sort_few;

/// Parts of the names that container, virtual machine and VPN software gives its interfaces, on Unix
/// and on Windows. A guest's phone is unlikely to share their networks.
const VIRTUAL: &str = "docker br- veth virbr vmnet vbox tun wg tailscale bridge \
                       virtual vmware vpn wireguard zerotier hamachi nordlynx tap bluetooth";

/// Not `localhost`, which may lead to another program's IPv6 port.
pub fn local_address(port: u16) -> String {
    format!("http://{}:{port}", Ipv4Addr::LOCALHOST)
}

/// Where other devices reach this machine, the likeliest first. Wi-Fi addresses change, so this
/// looks afresh each time.
pub fn lan_addresses(port: u16) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|interface| interface.is_oper_up());
    let ranked = rank(working.map(|interface| (interface.name.as_str(), interface.ip())));
    ranked
        .iter()
        .map(|ip| format!("http://{ip}:{port}"))
        .collect()
}

fn rank<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let mut found: Vec<_> = interfaces
        .filter_map(|(name, ip)| match ip {
            IpAddr::V4(ip) if !ip.is_loopback() => Some((name.to_lowercase(), ip)),
            _ => None,
        })
        .collect();
    sort_few(&mut found, |(name, ip)| {
        let is_virtual = VIRTUAL.split(' ').any(|part| name.contains(part));
        // Windows may call a virtual adapter just "Ethernet 2", in any language. But such a network's
        // first address is this machine's, and a real one's is the router's.
        let is_own_network = ip.octets()[3] == 1;
        (
            ip.is_link_local(),
            is_own_network,
            is_virtual,
            !ip.is_private(),
            ip.octets()[0] != 192,
        )
    });
    found.into_iter().map(|(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_virtual_adapter_of_windows_comes_before_a_real_one() {
        for (name, ip) in [
            ("VirtualBox Host-Only Network", "192.168.56.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("vEthernet (WSL)", "172.29.16.1"),
            ("LAN-Verbindung* 10", "192.168.137.1"),
            ("OpenVPN Data Channel Offload", "192.168.255.6"),
            ("ZeroTier One [8056c2e21c000001]", "192.168.192.4"),
        ] {
            let interfaces = [(name, ip), ("WLAN", "10.0.0.7")];
            let ranked = rank(
                interfaces
                    .map(|(name, ip)| (name, ip.parse().unwrap()))
                    .into_iter(),
            );
            assert_eq!(ranked[0], Ipv4Addr::new(10, 0, 0, 7), "{name}");
        }
    }

    #[test]
    fn the_home_network_comes_first() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth1", "169.254.3.4"),
            ("eth0", "10.0.0.7"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.5"),
        ];
        let ranked = rank(
            interfaces
                .into_iter()
                .map(|(name, ip)| (name, ip.parse().unwrap())),
        );
        let ranked: Vec<_> = ranked.iter().map(ToString::to_string).collect();
        assert_eq!(
            ranked,
            ["192.168.1.5", "10.0.0.7", "172.17.0.1", "169.254.3.4"]
        );
    }
}
