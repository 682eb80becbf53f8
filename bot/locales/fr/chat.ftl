## Premier contact et aide

bot-description = J’anime des jeux de société dans ton groupe, et je t’envoie tes cartes et tes secrets en privé. Aucune partie ne se perd : reprends-la des jours plus tard. Au programme : { $games }.
welcome-group = 👋 Bonjour ! J’anime des jeux de société. On joue à quoi ?
welcome-private = 👋 Bonjour ! J’anime des jeux de société, ici ou dans ton groupe, et tes secrets restent dans cette conversation.
welcome-game = <b>{ $title }</b> · { $pitch }
strangers = Désolé, ce bot est réservé aux groupes de la personne qui l’héberge.
help-group = Aucune partie n’est en cours ici. Lances-en une avec sa commande, et les autres la rejoindront avec ➕.
help-private = Lance une partie ici avec sa commande, ou ajoute-moi à un groupe pour jouer entre amis.
help-lobby = Une table est ouverte. Appuie sur ➕ pour y prendre place. /resume la ramène en bas de la conversation.
help-paused = Ta partie est sauvegardée. /resume la reprend là où elle s’est arrêtée.
help-question = J’attends ta réponse à ma dernière question. Écris-la ici, ou envoie /cancel.

## Le menu des commandes

command-resume = Réafficher la partie, ou en reprendre une
command-pause = Garder la partie pour plus tard
command-stop = Arrêter la partie pour de bon
command-leave = Laisser ta place à un robot
command-games = Tes parties en cours
command-log = Les coups de la dernière partie
command-stats = Victoires et meilleurs scores
command-help = Ce que tu peux faire maintenant
command-rules = Comment jouer
command-language = Français ou English
command-settings = Réglages
command-password = Ton mot de passe
command-reclaim = Récupérer ta place avec un nouveau compte
command-privacy = Ce qui est conservé, et combien de temps
command-forget = Effacer toutes tes données

command-unknown = Je ne connais pas cette commande. /help donne la liste.
command-is-private = /{ $command } s’utilise en privé.
command-is-for-groups = /{ $command } s’utilise dans un groupe.
nothing-asked = Je n’attendais pas de message. /resume affiche ta partie, et /help ce que je sais faire.
edit-ignored = Je ne lis pas les messages modifiés. Envoie-m’en un nouveau.
too-fast = Ça fait beaucoup d’un coup ! Laisse-moi quelques secondes, puis réessaie.
apology = Pardon, il y a eu un problème de mon côté. Rien n’est perdu : la partie en est au même point.

## Les réponses

question-cancelled = C’est annulé. /resume affiche ta partie.
answer-needs-text = Il me faut du texte, pas un sticker, une photo ou un fichier.
answer-needs-file = Il me faut un fichier : joins-le avec 📎, comme fichier et non comme photo.
answer-too-long = Ça fait { $length } caractères, et la limite est de { $longest }.
answer-elsewhere = Tu as répondu à un autre message, alors je n’en ai pas tenu compte. Voici ce que j’attends :
upload-too-large = Ce fichier dépasse { $megabytes } Mo, et c’est ma limite.
upload-failed = Telegram ne m’a pas laissé télécharger ce fichier. Renvoie-le-moi.
number-expected = Il me faut un nombre entier, de { $least } à { $most }.
number-out-of-range = { $number } n’est pas entre { $least } et { $most }.
number-ambiguous = Ce nombre peut se lire de deux façons. Écris-le sans virgule ni point.

## Les préférences

language-name = 🇫🇷 Français
language-which = Quelle langue dois-je parler ici ?
language-set = Désormais, je parle français ici.
reminders-on = ⏰ Les rappels sont activés : je te préviens une fois avant la fin de ton temps de jeu. /language change la langue.
reminders-off = 🔕 Les rappels sont coupés : je te signale seulement que c’est ton tour. /language change la langue.
reminders-button-on = 🔕 Couper les rappels
reminders-button-off = ⏰ Activer les rappels
settings-group = ⚙️ Les réglages du groupe. /language change sa langue.
offer-on = <b>{ $title }</b> est proposé ici. Un admin peut le désactiver.
offer-off = <b>{ $title }</b> est désactivé ici. Un admin peut le réactiver.
offer-button-on = Désactiver { $title }
offer-button-off = Réactiver { $title }
