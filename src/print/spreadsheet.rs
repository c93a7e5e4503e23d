//! Tables as CSV, in which no cell is ever a formula.

/// It begins with a byte-order mark, without which Excel misreads all but plain English letters.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{FEFF}"));
    let as_text =
        |cell: String| if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell };
    for row in rows {
        writer.write_record(row.into_iter().map(as_text)).expect("memory can be written to");
    }
    writer.into_inner().expect("memory can be written to")
}
