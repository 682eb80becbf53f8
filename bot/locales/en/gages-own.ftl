## Names. Exports are written with these and read back by them.

own-category-soft = Soft
own-category-erotic = Érotique
own-category-hard = Hard
own-kind-action = action
own-kind-question = question
own-sheet = Our deck
own-column-category = Category
own-column-kind = Type
own-column-text = Dare
own-column-french = Dare (fr)
own-column-english = Dare (en)
own-column-points = Points
own-column-seconds = Duration (s)
own-column-days = Takes days
own-column-distance = At a distance
own-column-topics = Topics
own-column-props = Props
own-limit-kissing = Kissing
own-limit-massage = Massage
own-limit-caresses = Caresses
own-limit-undressing = Undressing
own-limit-teasing_words = Teasing words
own-limit-fantasies = Fantasies
own-limit-role_play = Role play
own-limit-taking_charge = Taking charge
own-limit-performing = Performing
own-limit-tickling = Tickling
own-limit-bathing = Bathing
own-limit-the_past = The past
own-limit-chores = Chores
own-limit-spending = Spending
own-limit-blindfold = Blindfold
own-limit-oil = Oil
own-limit-ice = Ice
own-limit-food = Food
own-limit-music = Music
own-limit-paper = Paper
own-limit-feather = Feather
own-limit-outfit = Outfit

## What is wrong with a dare

own-cause-no-text = There is no dare in it.
own-cause-too-long = It has { $value } characters, and a dare has { $longest } at most.
own-cause-extra-cells = It has more cells than the header (“{ $value }”). Put quotes around a text that holds the separator.
own-cause-not-points = Points are a whole number from 1 up, not “{ $value }”.
own-cause-ambiguous-points = “{ $value }” can be read in two ways. Write the points with digits only.
own-cause-too-many-points = { $category } is worth { $most } at most, not { $value }.
own-cause-not-a-duration = “{ $value }” is not a clear duration. Write it like 30 s or 5 min, up to 24 h.
own-cause-not-yes-or-no = “{ $value }” should be yes or no.
own-cause-repeat = It repeats { $value }.
own-cause-already-in-deck = It is in this deck already.

## A file's reading

own-read =
    { $count ->
        [0] I found no dare in this file.
        [one] 1 dare read:
       *[other] { $count } dares read:
    }
own-mapped = How the file's levels were read:
own-level-named = “{ $name }”
own-level-none-soft = No level
own-level-none-erotic = No level, 16 to 25 points
own-level-none-hard = No level, over 25 points
own-bold-questions =
    { $count ->
        [one] 1 question is above Soft, so it is played as an action.
       *[other] { $count } questions are above Soft, so they are played as actions.
    }
own-ask-named =
    Which category is “{ $name }”? { $count ->
        [one] It has 1 dare:
       *[other] It has { $count } dares, such as
    } “{ $example }”.
own-ask-unnamed =
    { $count ->
        [one] The file gives no category for “{ $example }”. Which is it?
       *[other] The file gives no category for { $count } dares, such as “{ $example }”. Which is it?
    }
own-would-ask-title = The bot would ask:
own-would-ask = { $question } (Listed above as { $category }.)
