use std::net::{IpAddr, Ipv4Addr};

/// Interfaces made by container and VPN software, which a guest's phone is unlikely to share.
const VIRTUAL: [&str; 11] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "bridge",
];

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
    found.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        (
            ip.is_link_local(),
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
