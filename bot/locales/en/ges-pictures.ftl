### Words drawn in the pictures: no markup, no emoji.

ges-picture-seat = Seat { $seat }
ges-picture-turn = G.E.S. · turn { $turn }
ges-picture-lead = to play
ges-picture-centre = Centre
ges-picture-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
ges-picture-on-boards = On the boards, without the hands
ges-picture-whole-table = The whole table
ges-picture-void-at = Everyone loses at { $threshold }
ges-picture-void = Void game: everyone loses
ges-picture-won =
    { $count ->
        [one] Winner: { $name }
       *[other] { $count } players share the win
    }
