use super::check;

#[test]
fn an_unusual_western_street_is_found_with_its_number() {
    check(&[
        "[31-07 41st Ave, Astoria, NY 11103]",
        "[18 1/2 Cedar Street]",
        "[370 South 500 East, Provo, UT 84606]",
        "[W180N8085 Town Hall Rd, Lannon, WI 53046]",
        "send it to [60 Avenue of the Pines, Saratoga, NY 12866]",
        "[7 The Paddock, Ripon HG4 2LB]",
        "[Flat 9, Orchard House, 4 Mill Lane, Ely CB7 4AA]",
        "[Apartment 6, 2nd floor, 11 Dock Street]",
        "Suite 2 Final Results, 40 Passed",
        "[Room 806, Building 3, No. 21 Huaihai Road]",
        "[No.7 Fuxing Street]",
        "Invoice 7730 Apex Holdings, Reno, NV 89501",
    ]);
}

#[test]
fn western_addresses_are_found_whole() {
    check(&[
        "Send it to [742 Evergreen Terrace, Springfield, IL 62704-1234] please.",
        "[350 W 42nd St, Apt 5B, New York, NY 10036]",
        "[Flat 2, 14 High Street\nLeeds\nLS1 4AB]\nPhone: 5",
        "I live at [221B Baker Street, London NW1 6XE].",
        "ship to [18 maple ave apt 4, dayton, oh 45402]",
        "[9 Larch Close, Reading, RG1 5QT]",
        "[12 Oak St], John Smith",
        "[P.O. Box 771, Boise, ID 83701]",
        "[PSC 802, Box 74\nAPO AE 09499]",
        "[12 rue de la Paix]",
        "its [64 larch way unit 3]",
        "[64 larch drive, salem, or]",
        "[12 St. John's Road, Bath BA2 6PT]",
        "[Church Lane, Ely CB7 4AA]",
        "my postcode is [CB7 4AA]",
        "[12 Oak St]\nJohn Smith\nDayton OH 45402",
        "> [12 Oak St\n> Apt 4]",
        "Er wohnt [Lindenstrasse 9].",
        "It is on [Via Garibaldi 40].",
    ]);
}

#[test]
fn english_numbers_that_are_no_address_stay() {
    check(&[
        "a 5 minute walk down the road",
        "the 2008 Wall Street crash",
        "I bought 2 Hard Drive cases",
        "Windows 10 Home",
        "see Box 3 of the form",
        "IP address Gateway 10",
        "London is big",
        "addresses as defined by RFC 4193",
    ]);
}

#[test]
fn a_street_of_a_vague_type_is_proven_by_its_town_or_its_number() {
    check(&[
        "[5 Castle View], Ludlow",
        "[901 Highway 35 North, Rockport, TX]",
        "ADR:;;[12 Oak Lane;Denver;CO;80203;USA]",
        "we saw 2 Jurassic Park films",
        "def main():\n    # These have moved to Python 3 as well.\n    return run()",
    ]);
}

#[test]
fn a_rural_road_and_an_abbreviated_type_are_streets() {
    check(&[
        "[5120 County Road 19, Lot 4]",
        "[RR 3 Box 88, Wellsboro PA]",
        "[HC 61 Box 40]",
        "[31 Holly Terr. #2]",
        "at [6 Ash Gdns] now",
    ]);
}

#[test]
fn the_name_of_a_house_goes_with_its_address() {
    check(&[
        "send it to [Ivy Cottage, Pound Lane, Thetford IP24 2AB]",
        "[Holly Farm\nLittle Snoring\nNR21 0HP]",
        "The [Old Vicarage, 3 Church Road, Bath BA2 7AA]",
        "Helen Lodge, [3 Church Road, Bath BA2 7AA]",
        "We toured the White House, then went home",
    ]);
}

#[test]
fn a_floor_or_a_flat_on_either_side_is_part_of_an_english_address() {
    check(&[
        "[3rd floor, 17 Cockspur St, London]",
        "[40 Birch Lane, 3rd floor, apt 5]",
        "[40 Birch Lane, Tower 2, Unit 1203]",
        "[55 Birch Lane, Trailer 6]",
        "I live in [apartment 12 at 40 Birch Lane]",
    ]);
}

#[test]
fn a_possessive_in_the_street_and_hyphens_in_the_town_cut_no_address() {
    check(&["[12 St. Mary's Close, Henley-on-Thames, Oxon RG9 1AA]", "[4 King’s Mews, Stoke-on-Trent ST4 2AB]"]);
}

#[test]
fn a_western_street_may_bear_a_plain_word_or_be_proven_by_a_phone_after_it() {
    check(&[
        "I live at [12 Page Street], not [7 Ft. Hamilton Pkwy, Apt PH3]",
        "Helen Marsh, [57 Woods Trail], 415-555-0132",
        "Helen Marsh | [57 Woods Trail] | hm@acme.test",
        "leases/[14 Elm Street].pdf",
        "[99 Huaihai Road, Shanghai 200030]",
        "at [12 Oak Avenue] Invoice 204583, or [12 OAK AVENUE] ORD-204583",
        "It is a 5 Minute Walk, or 10 Minutes To Main Street",
        "Winner, 10 Mile Run, 2024-05-01",
    ]);
}

#[test]
fn a_town_after_its_postal_code_belongs_to_the_address() {
    check(&["[12 rue Cler, 75007 Paris] by noon", "[Via Roma 15, 50121] Florence Smith"]);
}
