## Noms. Les exports sont écrits avec ces mots, et relus grâce à eux.

own-category-soft = Soft
own-category-erotic = Érotique
own-category-hard = Hard
own-kind-action = action
own-kind-question = question
own-sheet = Notre paquet
own-column-category = Catégorie
own-column-kind = Type
own-column-text = Gage
own-column-french = Gage (fr)
own-column-english = Gage (en)
own-column-points = Points
own-column-seconds = Durée (s)
own-column-days = Sur plusieurs jours
own-column-distance = À distance
own-column-topics = Sujets
own-column-props = Accessoires
own-limit-kissing = Baisers
own-limit-massage = Massages
own-limit-caresses = Caresses
own-limit-undressing = Déshabillage
own-limit-teasing_words = Mots coquins
own-limit-fantasies = Fantasmes
own-limit-role_play = Jeux de rôle
own-limit-taking_charge = Mener le jeu
own-limit-performing = Se donner en spectacle
own-limit-tickling = Chatouilles
own-limit-bathing = Bain ou douche
own-limit-the_past = Le passé
own-limit-chores = Corvées
own-limit-spending = Dépenses
own-limit-blindfold = Bandeau
own-limit-oil = Huile
own-limit-ice = Glaçons
own-limit-food = Nourriture
own-limit-music = Musique
own-limit-paper = Papier
own-limit-feather = Plume
own-limit-outfit = Tenue

## Ce qui ne va pas dans un gage

own-cause-no-text = Il n’y a pas de gage.
own-cause-too-long = Ce gage fait { $value } caractères, pour { $longest } au plus.
own-cause-extra-cells = Il y a plus de cellules que dans l’en-tête (« { $value } »). Mets entre guillemets un texte qui contient le séparateur.
own-cause-not-points = Les points sont un nombre entier à partir de 1, pas « { $value } ».
own-cause-ambiguous-points = « { $value } » se lit de deux façons. Écris les points avec des chiffres seulement.
own-cause-too-many-points = Un gage { $category } vaut { $most } points au plus, pas { $value }.
own-cause-not-a-duration = « { $value } » n’est pas une durée claire. Écris par exemple 30 s ou 5 min, jusqu’à 24 h.
own-cause-not-yes-or-no = Il faut oui ou non, pas « { $value } ».
own-cause-repeat = C’est un doublon de la { $value }.
own-cause-already-in-deck = Ce gage est déjà dans le paquet.

## La lecture d’un fichier

own-read =
    { $count ->
        [0] Je n’ai trouvé aucun gage dans ce fichier.
        [one] 1 gage lu :
       *[other] { $count } gages lus :
    }
own-mapped = Les niveaux du fichier sont lus ainsi :
own-level-named = « { $name } »
own-level-none-soft = Sans niveau
own-level-none-erotic = Sans niveau, de 16 à 25 points
own-level-none-hard = Sans niveau, plus de 25 points
own-bold-questions =
    { $count ->
        [one] 1 question dépasse le niveau Soft : elle se joue comme une action.
       *[other] { $count } questions dépassent le niveau Soft : elles se jouent comme des actions.
    }
own-ask-named =
    À quelle catégorie correspond « { $name } » ? { $count ->
        [one] Ce niveau a 1 gage :
       *[other] Ce niveau a { $count } gages, comme
    } « { $example } ».
own-ask-unnamed =
    { $count ->
        [one] Le fichier ne donne pas la catégorie de « { $example } ». Laquelle choisis-tu ?
       *[other] Le fichier ne donne pas la catégorie de { $count } gages, comme « { $example } ». Laquelle choisis-tu ?
    }
own-would-ask-title = Le bot demanderait :
own-would-ask = { $question } (Ci-dessus : { $category }.)
