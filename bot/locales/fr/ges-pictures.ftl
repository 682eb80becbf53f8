### Words drawn in the pictures: no markup, no emoji.

ges-picture-seat = Place { $seat }
ges-picture-turn = G.E.S. · tour { $turn }
ges-picture-lead = joue
ges-picture-centre = Centre
ges-picture-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
ges-picture-on-boards = Sur les plateaux, sans les mains
ges-picture-whole-table = Toute la table
ges-picture-void-at = À { $threshold }, tout le monde perd
ges-picture-void = Partie nulle : tout le monde perd
ges-picture-won =
    { $count ->
        [one] Victoire : { $name }
       *[other] Victoire partagée à { $count }
    }
