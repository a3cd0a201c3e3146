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
        "[812 N. 700 W., Orem UT 84057]",
        "[318. E. Larch, Dayton OH 45402]",
        "[77 W. Linden, Salem Oregon 97301]",
        "[P.O. Box 740215, Atlanta GA 30374]",
        "[Suite 400, Ottawa ON K1P 5G4]",
        "Invoice 7730 Apex Holdings, Reno, NV 89501",
    ]);
}

#[test]
fn what_stands_beside_an_address_takes_no_number_from_it() {
    check(&[
        "it goes to...[742 Evergreen Terrace, Apt 4]",
        "We have moved.[12 Oak Avenue, Apt 4]",
        "[742 Evergreen Terrace, Springfield, IL 62704] other side of the road",
        "[742 Evergreen Terrace, Springfield 62704] $50 a month",
        "[742 Evergreen Terrace], Springfield 62704 $ a year",
        "[742 Evergreen Terrace, Springfield, IL 62704] 03/12/2026",
        "see p.12 Oak Avenue",
    ]);
}

#[test]
fn an_order_or_a_sum_beside_an_address_is_no_part_of_it() {
    check(&[
        "Order #88412, [742 Evergreen Terrace, Springfield, IL 62704]",
        "invoice #884, [12 Oak Avenue, Apt 4], #88412",
        "[221B Baker Street, London NW1 6XE]\nORD-20458",
        "ORD-2045 [12 Oak Avenue, Apt 4], RMA-20458",
        "Total $50 [12 Oak Avenue], order 1500 [14 Elm Street]",
        "#[884, 12 Oak Avenue]",
        "[12 Oak Avenue, Reno-89501]",
        "[Koivukatu 3, Turku FIN-20100]",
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
        "[12 Oak St]\nJohn Smith\nDayton OH [45402]",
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
fn a_street_of_a_usual_type_needs_only_its_capitals() {
    check(&[
        "is [75 Calloway Drive] on your route?",
        "the parcel for [3701 Lake Terrell Court] never came",
        "for [23 Heron Loop, Savannah 31419] too",
        "is [2931 Shady Oaks Drive] on it, or [8120 W Highway 42]?",
        "we sold 40 Flash Drive cases and one 64 Flash Drive",
        "I read 25 Fairfax Court rulings",
        "the Pixel 10 Smart Drive is out",
    ]);
}

#[test]
fn a_state_before_its_code_is_neither_a_floor_nor_a_surname() {
    check(&[
        "for [509 Sea Oats Bend, Destin, FL 32541] too",
        "[83 oakdale road newton ma 02459]",
        "[5630 silver way #ste a8 anchorage ak 99518]",
        "now at [PO Box 78, Whakatane 3158]",
        "is [65 heron alcove woodbury mn 55125] on your route?",
        "[100 Birch Street #A6, Peabody 01960]",
        "sent 20 parcels with tracking id 55125",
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
        "LOCATION:[14 Elm Street]",
        "notes.txt:[14 Elm Street]",
        "at 10:14 Elm Street was closed",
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

#[test]
fn a_list_of_items_is_an_address_with_no_numbered_street() {
    check(&[
        "[Flat 6, The Granary, Quay Street, Ipswich IP4 1BN]",
        "[Studio 8, Walton Station, Readside, HD9 4ZP]",
        "[Apt 9, Elder Court] is mine",
        "[Flat C, 17/F, Block 2, Harbour Mansion, Quarry Bay, Hong Kong]",
        "[Blk 218 Bedok North Street 3 #09-114 Singapore 460218]",
        "[Block 61 Lorong 5 Toa Payoh #04-330 S(310061]).",
        "at [H.No. 8-2-71, Sector 14, Gurgaon, Haryana - 122 001] now",
        "[C-310, Lotus Apartments, MG Road, Pune 411001]",
        "[39/150, Bal Nagar, Eluru-534002]",
        "[Apt 3, The Maltings, Bond Street, Dublin 8, D08 K2F4]",
        "[Villa 27, Street 9, Al Barsha 2, Dubai]",
        "[Room 803, Building 5, Jinxiu Garden, Pudong District, Shanghai 200120]",
        "[4-7-12 Ebisu, Shibuya-ku, Tokyo 150-0013]",
        "[Riverside Works, Unit B, 3rd Floor, 40 Dock Street, Leeds LS10 1JF]",
        "send it to [flat 6, elder court, leeds ls1 4ab] please",
    ]);
}

#[test]
fn lists_of_other_things_stay() {
    check(&[
        "Meet in Room 310, Physics Building, at noon",
        "Stage 2, Build Hub, London",
        "Section 9, Data Protection Act 2018",
        "Office 365, Admin Center, Ireland",
        "It was 68F, Hyde Park, London",
        "Lot 12, Walnut Writing Desk, London 1870",
        "Seat 9, Row C, Block 140, Wembley Stadium, London",
        "#731 Fix Help Center crash",
        "4, Garden Hose, Forest Green 204583",
        "17,Tolu Okonjo,Reno,NV,89501",
        "unit 5 tests fail in build 204583",
        "the part is D02 XY45",
        "# Either STR1, STR2 or both",
        "stage1temp SP stage2temp SP stage3temp TAB path",
        "1987 Apex Computer Inc., Lowell, Massachusetts.\n1988 Digital Works",
    ]);
}

#[test]
fn a_postal_code_is_found_after_any_town() {
    check(&[
        "[90 Shore Road, Long Beach CA 90802]",
        "[90 Shore Road, Aurora CO 800171234]",
        "[90 Shore Road], irvine CA [92617]",
        "[7 Rimu Avenue, Whangarei 0110]",
        "[15 Wattle Circuit, Eagle Farm Qld 4009]",
        "my eircode is [T12 X70A]",
        "[90 Shore Road], Helen Marsh 4412",
    ]);
}

#[test]
fn a_person_whose_surname_is_a_type_of_place_is_no_item() {
    check(&[
        "[12 Oak Street], Sarah Hall, 415-555-0132",
        "[12 Oak Street]\nJames Green\nthanks",
        "[12 Oak Street], Tolu Park",
        "[12 Oak Street], Janice Lane, 415-555-0132",
        "[Flat 6, Elder Court], John Chambers",
        "Sarah Hall, [12 Oak Street]",
        "Tolu Hall, [12 Oak Street]",
    ]);
}

#[test]
fn a_unit_before_the_house_s_number_goes_with_it() {
    check(&["[305 - 88 Kingston Street]", "1 - [88 Kingston Street]", "[Unit 2A 24 Ricketts Road]"]);
}

#[test]
fn a_russian_street_is_found_in_english_in_either_order() {
    check(&[
        "I live at [Olkhovaya str., 17/2, of. 305, Moscow 105066]",
        "send it to [Olkhovaya street 17] please",
        "at [40 Chkalova str., Omsk]",
        "[st. Olkhovaya, h.9, Tver 170100]",
        "[Gagarin avenue, 37, build. 2, Samara 443079]",
        "[Mayakovskogo 15, Stavropol 355000]",
        "[Vershinina st. 47, Tomsk region 634034]",
        "we rent [27/29 Olkhovaya str., Moscow]",
        "Daria Kuznetsova, [402, Lotus Towers, Pune 411001]",
        "Kuznetsova, [Flat 4, Elder Court, Leeds LS1 4AB]",
        "Sarah Lane, [Flat 4, Elder Court]",
        "Tolu Hill, [Flat 4, Elder Court]",
        "Kuznetsova 35, Moscow",
        "on Main Street 5 cars were parked",
        "Wall Street, 1929, New York",
    ]);
}

#[test]
fn a_house_s_number_may_be_said_apart_from_its_street() {
    check(&[
        "deliver to [Oak Street number 12] please",
        "I'm on [Larch Ave, house 45].",
        "it's [number 45 on Larch Avenue]",
    ]);
    check(&["take bus number 45 on Larch Avenue", "Wall Street, number 3 bank", "Oak Street number 12 bus"]);
}

#[test]
fn a_street_may_have_a_direction_and_no_type() {
    check(&[
        "I live at [1450 N 800 E]",
        "[455 W 200 S, Salt Lake City UT]",
        "we're at [310 N Main]",
        "my address is [1204 W Belmont]",
    ]);
    check(&["we are at 40 N 120 W now", "it charges at 100 W Max"]);
}

#[test]
fn the_first_letter_of_a_postcode_is_no_direction() {
    check(&["[3B Queen's Gardens W2 3BA]"]);
}

#[test]
fn a_street_in_a_chat_needs_no_capitals_or_no_type() {
    check(&[
        "power is out at [291 elm dr]",
        "[2120 cedar ct] is mine",
        "pick me up at [1044 jefferson drive]",
        "send a tech to [412 Maple], please",
        "i live at [618 kessler]",
        "I'm in [unit 12 at 412 Maple St]",
    ]);
    check(&[
        "upgrade to 512 ssd drive",
        "we ship up to 500 oak boards",
        "it stopped at 100 percent",
        "sold at 250 per place",
        "the address is 255 characters",
        "stuck at 404 error loop",
        "my ip address is 192 something",
        "out of 300 nurses dr smith chose one",
    ]);
}
