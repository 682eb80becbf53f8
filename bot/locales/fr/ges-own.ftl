## Les en-têtes du modèle. Les fichiers sont relus grâce à eux.

deck-column-theme = Thème
deck-column-text = Comportement
deck-column-kg = kg CO2e par an
deck-column-points = Points
deck-column-banned = À bannir
deck-column-icon = Icône
deck-column-assumptions = Hypothèses
deck-column-source = Source
deck-column-comparison = Comparaison

## Ce qui ne va pas dans une ligne

deck-cause-no-text = Il n’y a pas de comportement.
deck-cause-no-theme = Il n’y a pas de thème.
deck-cause-no-weight = Il n’y a ni points ni kg.
deck-cause-too-long = Un comportement fait { $value } caractères au plus.
deck-cause-theme-too-long = Le nom d’un thème fait { $value } caractères au plus.
deck-cause-detail-too-long = Hypothèses, source et comparaison font chacune { $value } caractères au plus.
deck-cause-not-points = Les points sont un nombre entier de 0 à { $most }, pas « { $value } ».
deck-cause-not-kg = « { $value } » n’est pas un poids de 0 à 99 900 kg.
deck-cause-ambiguous-number = « { $value } » se lit de deux façons. Écris ce nombre sans séparateur de milliers, avec une décimale au plus.
deck-cause-not-yes-or-no = Dans « À bannir », il faut oui ou non, pas « { $value } ».
deck-cause-extra-cells = Il y a plus de cellules que dans l’en-tête (« { $value } »). Mets entre guillemets un texte ou un nombre qui contient le séparateur.
deck-cause-repeat = C’est un doublon de la ligne { $value }.

## La lecture d’un fichier

deck-read =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } en { $themes ->
        [one] { $themes } thème
       *[other] { $themes } thèmes
    }
deck-playable = Ce paquet a la bonne forme.
deck-unplayable = Ce paquet n’est pas encore jouable :
deck-missing-theme = Je ne trouve pas de colonne « Thème ».
deck-missing-text = Je ne trouve pas de colonne « Comportement ».
deck-missing-weight = Je ne trouve pas de colonne « Points » ni « kg CO2e par an ».
deck-fault-cards = Il faut { $needed } cartes, et il en a { $found }.
deck-fault-themes = Il faut { $needed } thèmes, et il en a { $found }. Vérifie l’orthographe de chacun.
deck-fault-banned =
    Il faut une carte à bannir dans « { $theme } », et { $found ->
        [0] il n’y en a aucune
       *[other] il y en a { $found }
    }.
deck-banned-heaviest = Le fichier n’indique aucune carte à bannir : j’ai pris la plus lourde de chaque thème.
deck-mismatched =
    { $place }{ $others ->
        [0] {""}
        [one] {" "}et 1 autre
       *[other] {" "}et { $others } autres
    } : les points ne correspondent pas aux kg (un point vaut 100 kg). Ce sont les points qui comptent ; efface-les pour que je les calcule.
