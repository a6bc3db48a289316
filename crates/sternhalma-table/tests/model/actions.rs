//! The state's list of what each seat may do agrees with what happens when it is tried.

use sternhalma::{Corner, Move};
use sternhalma_table::protocol::Actions;
use sternhalma_table::{Action, Command, Context, ErrorCode, Key, Keys, OfferKind};

use crate::oracle::Facts;
use crate::server::Room;

pub fn check_actions(room: &Room, facts: &Facts, host: Key, context: &Context) {
    let held = facts.seats.iter().filter(|seat| seat.holder.is_some());
    let listed = room.state.actions.keys().copied();
    assert!(listed.eq(held.map(|seat| seat.corner)));
    for (&corner, actions) in &room.state.actions {
        let key = facts.seat(corner).holder.unwrap();
        assert_eq!(
            actions.allowed.len() + actions.refused.len(),
            Action::ALL.len()
        );
        // Neither a move nor a hint names a corner, so they are for whichever is to move.
        let mover = facts.game.turn().filter(|&turn| turn != corner);
        let moves_elsewhere = mover.is_some_and(|turn| facts.seat(turn).player() == Some(key));
        if let Some(turn) = facts.mover().filter(|it| it.corner == corner) {
            let is_due = turn.computer.is_none() && facts.has_hints(corner);
            assert_eq!(actions.allowed.contains(&Action::Hint), is_due);
        }
        for (action, told) in listing(actions) {
            if moves_elsewhere && matches!(action, Action::Move | Action::Hint) {
                assert!(told.is_err(), "{action:?} out of turn");
            } else {
                check(room, key, corner, (action, told), context);
            }
        }
    }
    for entry in listing(&room.state.host_actions) {
        check(room, host, Corner::One, entry, context);
    }
}

type Entry = (Action, Result<(), ErrorCode>);

fn listing(actions: &Actions) -> impl Iterator<Item = Entry> {
    let allowed = actions.allowed.iter().map(|&action| (action, Ok(())));
    let refused = actions.refused.iter();
    allowed.chain(refused.map(|(&action, &code)| (action, Err(code))))
}

fn check(room: &Room, key: Key, corner: Corner, (action, told): Entry, context: &Context) {
    let (table, keys) = (&room.table, Keys::from(key));
    let offer = Command::offer;
    let command = match action {
        Action::Hint => return assert_eq!(table.may_hint(&keys).map_err(|it| it.code()), told),
        Action::Move => Command::Move {
            route: (room.state.situation.routes.first().cloned()).unwrap_or(Move::Pass.into()),
            ply: table.ply() as u64,
            version: None,
        },
        Action::Resign => Command::resign(Some(corner)),
        Action::Concede => {
            let change = table.apply(&keys, Command::concede(corner), context);
            return assert_eq!(change.is_ok_and(|it| it.table.is_over()), told.is_ok());
        }
        Action::AllowHints => Command::allow_hints(corner),
        Action::PlayOn => offer(OfferKind::PlayOn),
        Action::Pause => Command::Pause { paused: true },
        Action::Reclaim => Command::Reclaim { corner },
        Action::Takeback => offer(OfferKind::Takeback),
        Action::Draw => offer(OfferKind::Draw),
        Action::Rematch => offer(OfferKind::Rematch),
        Action::Answer => Command::Answer {
            offer: room.state.offer.as_ref().map_or(0, |offer| offer.id),
            accept: true,
        },
    };
    match table.apply(&keys, command, context) {
        // It is a second try, after the reply to the first was lost.
        Ok(change) if action == Action::Reclaim && told.is_err() => {
            assert_eq!(change.table.version(), table.version());
        }
        tried => assert_eq!(
            tried.map(drop).map_err(|refusal| refusal.code()),
            told,
            "{action:?} at corner {corner}"
        ),
    }
}
