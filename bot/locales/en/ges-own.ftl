## The template's headings. Files are read back by them.

deck-column-theme = Theme
deck-column-text = Behaviour
deck-column-kg = kg CO2e a year
deck-column-points = Points
deck-column-banned = To ban
deck-column-icon = Icon
deck-column-assumptions = Assumptions
deck-column-source = Source
deck-column-comparison = Comparison

## What is wrong with a row

deck-cause-no-text = There is no behaviour in it.
deck-cause-no-theme = It has no theme.
deck-cause-no-weight = It has neither points nor kg.
deck-cause-too-long = A behaviour has { $value } characters at most.
deck-cause-theme-too-long = A theme's name has { $value } characters at most.
deck-cause-detail-too-long = Assumptions, source and comparison have { $value } characters each at most.
deck-cause-not-points = Points are a whole number from 0 to { $most }, not “{ $value }”.
deck-cause-not-kg = “{ $value }” is not a weight from 0 to 99,900 kg.
deck-cause-ambiguous-number = “{ $value }” can be read in two ways. Write it without a thousands separator, and with one decimal at most.
deck-cause-not-yes-or-no = “To ban” should be yes or no, not “{ $value }”.
deck-cause-extra-cells = It has more cells than the header (“{ $value }”). Put quotes around a text or number that holds the separator.
deck-cause-repeat = It repeats row { $value }.

## A file's reading

deck-read =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } in { $themes ->
        [one] 1 theme
       *[other] { $themes } themes
    }
deck-playable = This deck has the right shape.
deck-unplayable = This deck can't be played yet:
deck-missing-theme = I found no column headed “Theme”.
deck-missing-text = I found no column headed “Behaviour”.
deck-missing-weight = I found no column headed “Points” or “kg CO2e a year”.
deck-fault-cards = It needs { $needed } cards, and has { $found }.
deck-fault-themes = It needs { $needed } themes, and has { $found }. Check how each one is spelled.
deck-fault-banned =
    “{ $theme }” needs one card to ban, and has { $found ->
        [0] none
       *[other] { $found }
    }.
deck-banned-heaviest = The file marks no card to ban, so I took each theme's heaviest.
deck-mismatched =
    { $place }{ $others ->
        [0] {""}
       *[other] {" "}and { $others } more
    }: the points don't match the kg (a point is 100 kg). The points count; empty them to have them worked out.
