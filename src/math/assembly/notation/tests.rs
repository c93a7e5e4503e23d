use proptest::prelude::*;

use super::*;

#[test]
fn every_layout_gives_the_same_reads() {
    for text in [
        "GCT TAC ATG",
        "gct,tac, Atg.",
        "\r\nGCT\r\n\r\nTAC\r\nATG\r\n",
        ">read 1\nGCT\n>read 2 (cat)\nT\nAC\n\n>3\natg",
        "My reads\n1. GCT\n2. TAC\n3. ATG",
        "reads: [\"GCT\"; \"TAC\"; \"ATG\"]",
        "1 GCT 2 TAC 3 ATG",
        "1 GCT TAC\n3 ATG",
        "Week 5\n\nid,read\n0,GCT\n1,TAC\n2,ATG",
        "@one\nGCT\n+\n@II\n@two\nT\nAC\n+two\n+\n#;\n@three\natg\n+\nACG",
        "```csv\nGCT\nTAC\nATG\n```",
        "@one\nGCT\n+\n```\n@two\nTAC\n+\n``a\n@three\nATG\n+\n```",
        "```fastq\n@one\nGCT\n+\n```\n@two\nTAC\n+\nIII\n@three\nATG\n+\n```\n```",
        ">1\nGCT\n>1\nTAC\n>2\nATG",
        "3\nGCT\nTAC\nATG",
        "Week 5\r\n\r\n3\r\nGCT TAC ATG\r\n",
        "k = 3\nGCT,1\nTAC,1\nATG,1",
        "1\nGCT\n2\nTAC\n3\nATG",
        "# week 5\n- GCT\n- TAC\n- ATG",
    ] {
        assert_eq!(read(text).map(|it| it.0.to_string()).as_deref(), Ok("GCT TAC ATG"), "{text:?}");
    }
    assert_eq!(read_sequence(">one\n1 atgc\n5 tac").unwrap().0, "ATGCTAC");
}

#[test]
fn a_number_that_is_no_count_gets_a_note() {
    for (text, reads, note) in [
        ("3\nATG\nTGC", "ATG TGC", "the length of a read"),
        ("2\nATG\nTGC", "ATG TGC", "the number of reads"),
        (">2\nATG\n>2\nTGC", "ATG TGC", "as its name"),
    ] {
        let (read, notes) = read(text).unwrap();
        assert!(read.to_string() == reads && notes[0].contains(note), "{text:?} gave {read} and {notes:?}");
    }
    assert_eq!(read_sequence("5\nCAATCC").unwrap().1, ["Skipped the numbers."]);
}

#[test]
fn a_count_repeats_its_read() {
    for text in [
        "kmer,count\nATC,1\nGAT,2\nTGA,1",
        "Monday's run\n\n\"kmer\";\"count\"\nATC;1.0\nGAT;2.0\nTGA;1.0\nCCC;0",
        "ATC\t1\nGAT\t2\nTGA\t1",
        "ATC 1 GAT 2 TGA 1",
        "ATC\nGAT ×2\nTGA",
        "      1 ATC\n      2 GAT\n      1 TGA",
        "1. ATC 1\n2. GAT 2\n3. TGA 1",
        ",kmer,count\n0,ATC,1\n1,GAT,2\n2,TGA,1",
        "Counter({'ATC': 1, 'GAT': 2, 'TGA': 1})",
        "ATC: 1\nGAT: 2\nTGA: 1",
        "Counts\n>1\nATC\n>2\nGAT\n>1\nTGA",
    ] {
        let (reads, notes) = read(text).unwrap();
        assert_eq!(reads.to_string(), "ATC GAT GAT TGA", "{text:?}");
        assert!(notes.iter().any(|note| note.contains("as its count")), "{text:?}");
    }
    assert_eq!(read("read,count\nAA,1\nAC,2\nCA,3").unwrap().0.count(), 6);
}

#[test]
fn bad_reads_name_the_cause() {
    for (text, cause) in [
        ("GCT TACG", "read 2, “TACG”, has 4"),
        ("GCT TXC", "Read 2, “TXC”, has “X”"),
        ("GXX\nTAC", "Read 1"),
        ("GCU\nUAC", "“U”"),
        (">a\n>b\nGCT", "record 1"),
        ("A C G", "at least 2"),
        ("kmer,count\nGAT,#DIV\nATC,1", "“#DIV”"),
        ("kmer,count\n<b>GAT</b>,2\nATC,1", "Read 1"),
        ("", "no reads"),
        ("AA 1\nAC 2\nCA 3", "counts or only numbering"),
        ("4\nATG\nTGC", "as 4, but the reads have 3 letters"),
        ("AA 1,000", "two numbers"),
        ("5 AA\nAC", "“AC” has none"),
        ("read,count\nAA,2\nAC,\nCA,1", "“AC” has none"),
        ("AA -1", "“-”"),
        ("AA 99999999999999999999999", "the limit is 200,000"),
        ("@a\nACG\n+\nII", "record 1 must have"),
        ("@a\nACG\n+\nIII\n@b\nACG", "record 2 has no line with +"),
        (&"AC ".repeat(Reads::MOST + 1), "the limit is 200,000"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?}");
    }
}

proptest! {
    #[test]
    fn whatever_is_read_can_be_assembled(text in "(\\PC|[ACgt]{2}|[ >,:\n]){0,10}") {
        if let Ok((reads, _)) = read(&text) {
            let assembly = reads.assemble(3);
            prop_assert_eq!(assembly.sequences.is_empty(), assembly.obstacle.is_some());
        }
    }
}
