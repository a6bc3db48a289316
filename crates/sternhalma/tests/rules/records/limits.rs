//! The limits of size and nesting.

use sternhalma::{Record, Variation};

use super::support::{read, refusal, take_back};

#[test]
fn a_record_may_be_one_mebibyte_and_no_more() {
    let mut text = "[Players \"1\"]\n".to_owned();
    text += &"d1-e5 e5-d1\n".repeat((Record::MAX_BYTES - text.len()) / 12);
    text += &" ".repeat(Record::MAX_BYTES - text.len());
    assert_eq!(
        text.parse::<Record>().unwrap().game().turns().len(),
        174_760
    );
    text.push(' ');
    assert!(
        Record::from_bytes(text.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("1 MiB")
    );
}

#[test]
fn what_could_not_be_opened_again_is_not_written() {
    let record = read(&"[Note \"xx\"]".repeat(95_000));
    assert_eq!(record.spare_bytes(), 0);
    assert_eq!(record.to_text().unwrap_err().code(), "too_large");
    assert_eq!(Record::from_stored(&record.to_string()), Ok(record));

    let mut record = read("d1-e5 {x}");
    let fullest = "x".repeat(1 + record.spare_bytes());
    record.set_comment(1, &fullest);
    assert_eq!(read(&record.to_text().unwrap()), record);
    record.set_comment(1, &(fullest + "x"));
    assert!(record.to_text().is_err());
}

fn nest(depth: usize) -> String {
    format!(
        "d1-e5 n1-m5\n{}{{deepest}}{}",
        "(n2-m6 ".repeat(depth),
        ")".repeat(depth)
    )
}

#[test]
fn variations_nest_to_the_limit_and_no_further() {
    let record = read(&nest(Variation::MAX_DEPTH));
    assert_eq!(read(&record.to_string()), record);
    for depth in [Variation::MAX_DEPTH + 1, 100_000] {
        let error = refusal(&nest(depth));
        assert_eq!((error.code(), error.line()), ("too_deep", Some(2)));
    }
}

#[test]
fn a_take_back_never_nests_variations_past_the_limit() {
    let mut record = read(&nest(Variation::MAX_DEPTH).replace("(n2", "({or} n2"));
    take_back(&mut record, 0);
    let text = record.to_text().unwrap();
    assert!(text.contains("(or n2-m6 deepest)"));
    assert_eq!(read(&text), record);
}
