/// A stable sort for a hundred items or so, for this project's crates. Each use of the standard sort
/// would lengthen the first build, and add two kilobytes to a browser's first download.
#[doc(hidden)]
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let wanted = key(&items[next]);
        let mut place = next;
        while place > 0 && key(&items[place - 1]) > wanted {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[test]
fn it_sorts_as_the_standard_stable_sort_does() {
    for length in 0..40 {
        let mut items = Vec::from_iter((0..length).map(|index| (index * 7 % 5, index)));
        let mut expected = items.clone();
        sort_few(&mut items, |item| item.0);
        expected.sort_by_key(|item| item.0);
        assert_eq!(items, expected);
    }
}
