### Every text that a player sees or prints, in French. Model-translated: it awaits a native reader.
### The player is "tu". A no-break space (U+00A0) goes before : ; ! ? % and inside « ». Nothing agrees with a $name.
### The box is "la console", a round or turn "un tour", a bout "une manche", gold "des écus".

## Languages

# What this language calls itself.
language-name = Français
language-choice = Langue
    .note = Choisis encore pour passer à la langue suivante.
language-ask = Choisis ta langue
decimal-mark = { "," }
language-file-mistakes = { $path } contient des erreurs : certains textes restent en anglais. La première : { $mistake }
language-file-unused = { $path } n’est pas utilisé : { $cause }

## Spells

spell-bolt = Éclair
spell-ward = Parade
spell-mend = Soin
spell-meteor = Météore
spell-bastion = Bastion
spell-renewal = Regain
spell-mirror = Miroir
spell-haven = Refuge
spell-charge = Charge
spell-leech = Sangsue
spell-plate = Cuirasse
spell-gambit = Va-tout

element-fire = Feu
element-water = Eau
element-earth = Terre
element-air = Air

effect-hit = Coup { $amount }
effect-strong-hit = Coup fort { $amount }
effect-shield = Bouclier
effect-reflect = Renvoie 1 coup
effect-strong-shield = Bouclier fort
effect-heal = Soigne { $amount }
effect-steal = Vole { $amount }
effect-armour = Armure { $amount }
effect-lose = Perds { $amount }
list-separator = { ", " }

## On many screens. $controller is cards, keyboard or gamepad: whichever was used last.

back = Retour
no-camera = Sans caméra
blank-card = Carte vierge
menu-hint =
    { $controller ->
       *[cards] Montre une carte, ou appuie sur le bouton
        [keyboard] Flèches et Entrée, ou montre une carte
        [gamepad] Croix et A, ou montre une carte
    }
leave-key =
    { $controller ->
       *[keyboard] Échap
        [gamepad] B
    }
guest = Invité
player = Joueur { $number }
power-countdown = Arrêt dans { $seconds }
    .advice = Relâche pour continuer à jouer
power-failed = Impossible d’éteindre : { $file } : { $cause }
power-off = Au revoir !
    .advice = Débranche quand le voyant vert est éteint

pace-normal = Normal
    .value = normal
    .note = Normal : le chrono habituel. Change pour avoir plus de temps.
pace-relaxed = Calme
    .value = calme
    .note = Calme : un chrono plus long, avec ses propres records.
pace-untimed = Libre
    .value = libre
    .note = Libre : pas de chrono du tout, avec ses propres records.

## The title, and its pages

title-duel = Duel
title-quest = Quête
title-quest-for-two = Quête à deux
title-versus = Face-à-face
title-campaign = Campagne
title-cards = Cartes
title-scores = Records
title-setup = Réglages
title-trials = Défis
title-player = Moi
title-continue = Continuer
title-knock-out = Tournoi
title-power-off = Éteindre
title-wake = Montre une carte ou appuie sur le bouton
title-demonstration = Démo : montre une carte pour jouer
who-heading = Qui joue ?
who-hint = Montre ta carte, ou choisis ton visage.
switch-offer = À qui le tour ?
    .yes = Changer
    .no = Continuer
guest-offer = Les parties de l’invité sont à toi ?
    .yes = Oui, à moi
    .no = Non
erase-needs-card = Montre la carte de ce joueur, ou la clé.
time-warning = C’est bientôt fini
goodnight = Bonne nuit
    .detail = Tes parties sont gardées. Attends que la barre soit pleine, ou montre la clé.

help-heading = +{ $mana } mana par tour. Seul un bouclier fort arrête un coup fort.
help-hint =
    { $controller ->
       *[cards] Montre une carte pour la trouver ici. Bouton : retour.
        [keyboard] Montre une carte pour la trouver ici. Entrée : retour.
        [gamepad] Montre une carte pour la trouver ici. A : retour.
    }

scores-heading =
    { $pace ->
       *[normal] Records, rythme normal
        [relaxed] Records, rythme calme
        [untimed] Records, rythme libre
    }
scores-own = Les miens
scores-shared = Tous

## A player's page

player-how-to-join = Pour avoir tes parties, dessine-toi sur une carte joueur et montre-la.
player-show-card = Dessine sur ta carte, puis pose-la sans la bouger.
player-difficulty = Ennemis
    .gentle = facile
    .normal = normal
    .hard = difficile
    .note = La difficulté d’une nouvelle quête ou campagne.
player-handicap = Avance
    .note = Plus de vie en face-à-face, pour qu’un petit défie un grand.
player-speech = Voix
    .on = oui
    .off = non
    .note = La boîte lit les menus, les leçons et les histoires.
player-redraw = Portrait
    .note = Reprend ta carte en photo. Tu gardes tes parties.
player-leave-note = Joue en invité. Montre ta carte pour revenir.

## Set-up

setup-advice = Teste la vue avec { spell-gambit }
setup-far-side = fond
setup-near-side = toi
setup-test = Test
    .note = Appuie pour tester le bouton et le buzzer.
setup-upright = Sens
    .value = { $degrees }°
    .note = Montre cette carte à l’endroit pour toi : la vue se tourne pareil.
setup-sound = Son
    .on = oui
    .off = non
    .note = Active ou coupe tout le son : buzzer, musique, bruitages et voix.
setup-volume = Volume
    .note = Le volume de la musique, des bruitages et de la voix, sur télé ou enceinte.
volume-music = Musique
volume-effects = Bruitages
volume-voice = Voix
volume-quieter = Moins fort
volume-louder = Plus fort
volume-muted = Le son est coupé. Reviens en arrière pour l’activer.
setup-pace = Rythme
setup-built-in = Jeu d’origine
    .note = Retirer la mise à jour, et revenir au jeu d’origine de la carte SD.
setup-more = Plus
    .note = Limite de temps, rythme et vitesse de la console.
check = Tout tester
    .note = Les bords de l’écran, le bouton, le son et la caméra.
check-edges = Vois-tu quatre étoiles ?
    .smaller = Réduire
    .larger = Agrandir
check-button = Appuie sur le bouton
    .missing = Rien ? Ses fils vont aux broches 9 et 11.
check-sound = Tu entends ça ?
    .missing = Le buzzer va aux broches 32 et 34. La musique demande une télé ou une enceinte.
check-card = Montre une carte
    .upright = Pose-la sur la table, à l’endroit pour toi.
    .held = Tiens-la devant la caméra, à l’endroit.
    .missing = Pas de caméra. Branche-la : elle démarre toute seule.
check-yes = Oui
check-no = Non
check-next = Suivant
setup-sitting = Durée
    .none = Sans limite
    .value = { $minutes } min
    .note = Ensuite, la console dort une demi-heure, ou jusqu’à ce qu’on montre la clé.
    .needs-key = Montre d’abord la clé des parents dans les Réglages.
built-in = Revenir au jeu d’origine ?
    .text = La carte SD contenait la version { $version }. La mise à jour est retirée, et le jeu redémarre. Records et sauvegardes sont gardés.
    .cannot-read-saves = La carte SD contenait la version { $version }, qui ne peut pas lire tes sauvegardes. Elles sont gardées, mais rien ne sera sauvegardé avant une nouvelle mise à jour.
    .note = Pour refaire la mise à jour, mets son fichier sur une clé USB.
    .no = Non
    .yes = Oui, revenir
    .restarting = Le jeu va redémarrer.
setup-done = Terminé
    .note = Retour au menu. Tes choix sont gardés.
setup-family = Joueurs
    .note = Retirer un joueur, récupérer une partie, donner celles de l’invité.
setup-locked = Montre la clé des parents
    .detail = Carte perdue ? Écris key_lost = true sous [game] dans spellbox.toml.
setup-key-taken = Désormais, les réglages demandent la clé des parents.
family-note = Pour verrouiller les réglages, montre la clé des parents en page 1.
family-remove = Retirer
    .note = Retire un joueur. On peut le récupérer, avec ses parties.
family-bring-back = Récupérer
    .note = Un joueur retiré ou une partie effacée, en échange du plus récent.
family-hand-over = Donner
    .note = Ajoute parties et records de l’invité à ceux d’un joueur.
family-unlock = Sans clé
    .note = La clé n’est plus demandée, jusqu’à ce qu’on la remontre ici.
family-forget = Oublier
    .note = Efface pour toujours le visage et les parties d’un joueur.
    .question = L’oublier pour toujours ?
    .warning = Son visage et ses parties sont effacés, sauf sur les copies déjà faites.
    .no = Garder
    .yes = Oublier
family-removed = retiré
family-unclaimed = Sans joueur
    .note = La console ignore à qui sont ces parties. Choisis celles à attribuer.
    .one = Lot { $number }
family-hand-out = À qui vont ces parties ?
    .note = Ses parties actuelles deviennent sans joueur à leur place.
family-act = Acte { $number }
family-chapter = Ch. { $number }
family-turn = Tour { $number }
family-nobody = Il n’y a rien à choisir.
setup-light = Lumière
setup-light-glare = Reflet : bouge la lampe
setup-light-dark = Trop sombre : éclaire
setup-light-dim = Faible : éclaire plus
setup-light-bright = Trop vive : tamise-la
setup-light-good = Bonne
setup-focus = Netteté
setup-focus-unknown = Montre une carte
setup-focus-blurred = Flou : règle l’objectif
setup-focus-soft = Un peu flou : éloigne
setup-focus-sharp = Bonne
setup-height = Hauteur
setup-height-unknown = Pose une carte à plat
setup-height-low = Trop bas : monte-la
setup-height-high = Trop haut : baisse-la
setup-height-good = Bonne
setup-card = Carte
setup-card-blank = Vierge
setup-card-none = Aucune en vue
setup-button = Bouton
setup-button-down = Enfoncé
setup-button-untried = Appuie pour le tester
setup-button-works = Il marche. Appuis : { $taps }
setup-buzzer = Buzzer
setup-buzzer-mute = Muet : le son est coupé
setup-buzzer-playing = Il joue
setup-buzzer-tried = Rien ? Vérifie ses fils
setup-buzzer-untried = Choisis Test pour l’écouter
setup-camera = Caméra
setup-camera-speed = { $fps } images/s, lues en { $ms } ms
setup-screen = Écran
setup-screen-speed = { $fps } images/s
setup-measuring = Mesure en cours

## Every fight

fight-too-slow = Trop tard !
    .detail = Montre une carte avant la fin du chrono.
fight-no-mana = Pas assez de mana !
fight-no-health = Pas assez de vie !
fight-clock-waits = Le chrono attend la caméra
fight-blocked = Bloqué !
fight-reflected = Renvoyé !
fight-broken = Brisé !
fight-soaked = Armure -{ $amount }
fight-restart-hint =
    { $controller ->
       *[cards] Appui court : rejouer      Appui long : menu
        [keyboard] Entrée : rejouer      Retour arrière : menu
        [gamepad] A : rejouer      B : menu
    }

## Duel

duel-ready = Prépare-toi !
duel-prompt = Montre une carte !
duel-shapes = La forme fait le sort
    .detail =
        Triangle = coup, rond = soin,
        rectangle = bouclier.
duel-goal = Bats-les tous
    .detail = Chaque ennemi battu raccourcit le chrono.
duel-new-best = Record battu !
duel-game-over = Fin de partie
duel-beaten =
    { $foes ->
        [one] { $foes } ennemi battu
       *[other] { $foes } ennemis battus
    }

## Versus

versus-ready = Manche { $bout } : en garde !
versus-final-bout = Dernière manche !
versus-waiting = Une carte chacun
versus-restart = Rejouer
versus-tally = Matchs gagnés : { $left } - { $right }
knock-out-join = De 3 à 16 joueurs montrent leur carte.
knock-out-final = La finale
knock-out-champion = Victoire !
knock-out-new = Nouveau
knock-out-end = Annuler
    .question = Annuler le tournoi ?
    .yes = Oui, annuler
knock-out-go-on =
    { $controller ->
       *[cards] Appuie sur le bouton pour continuer.
        [keyboard] Entrée : continuer
        [gamepad] A : continuer
    }
versus-round = Tour { $round }
versus-sudden-death = Mort subite !
versus-drain = Mort subite : chacun perd { $health }
versus-left-half = Côté gauche
versus-right-half = Côté droit
versus-pick = Pose ta carte face cachée, ou couvre-la.
versus-another-card = Montre une autre carte.
versus-locked = Validé
versus-hidden = Prêt
versus-turn-over = Retournez-les !
versus-wins-bout = { $name } prend la manche !
versus-both-fall = Double K.-O. : on rejoue !
versus-wins-match = { $name } gagne le match !
versus-score = { $left } { $left_wins } - { $right_wins } { $right }

## The list of campaigns

picker-heading = Quelle campagne ?
picker-reading = Un instant : lecture en cours.
picker-own = Ta campagne

## Trials

trials-number = Défi { $number }
trials-barred = Pas dans ce défi
trials-play = Jouer
trials-previous = Précédent
trials-next = Suivant
trials-locked = Gagne d’abord le défi d’avant.
trials-album = Album
    .heading = Album : { $count } sur { $total }

## Workshop

title-workshop = Atelier
workshop-draw = Dessine un monstre sur une carte monstre, et pose-la sous la caméra.
workshop-blank = Cette carte a l’air vide. Appuie plus fort, et repose-la.
workshop-lifted = Voici ton monstre ! Appuie sur le bouton pour le garder.
workshop-moves = Montre jusqu’à six cartes pour ses coups. Puis appuie sur le bouton.
workshop-nature = Tourne une carte pour choisir son élément. Puis appuie sur le bouton.
workshop-strength = Quelle est la force de ton monstre ?
workshop-place = Où vit ton monstre ?
workshop-cards = Montre jusqu’à quatre cartes pour le héros. Puis appuie sur le bouton.
workshop-prove = Bats ton monstre, et tout le monde pourra l’affronter.
workshop-challenge = Bats ce monstre avec le moins de cartes possible.
workshop-unbeatable = Il est imbattable. Affaiblis-le, ou change les cartes du héros.
workshop-tangled = Il est trop dur à calculer. Affaiblis-le.
workshop-removing = Jeter ce monstre pour de bon ?
workshop-ladder = Choisis un monstre, ou pose un nouveau dessin.
workshop-monster = Monstre
workshop-number = Monstre { $number }
workshop-new = Nouveau monstre
workshop-keep = Le garder
workshop-fight = Combattre
workshop-redraw = Le redessiner
workshop-remove = Le jeter
workshop-solving = Je calcule...
workshop-health = Vie : { $health }
workshop-change-moves = Ses coups
workshop-change-nature = Son élément
workshop-change-strength = Sa force
workshop-change-place = Son repaire
workshop-change-cards = Les cartes du héros
workshop-place-arena = L’arène
workshop-place-forest = La forêt
workshop-place-camp = Le camp
workshop-place-caves = Les grottes
workshop-place-forge = La forge
workshop-place-title = Le lac, la nuit
workshop-place-citadel = La citadelle
workshop-place-dawn = Le lac, à l’aube
workshop-full = Il n’y a plus de place pour un monstre. Jettes-en un d’abord.
workshop-needs-key = Il faut la clé des parents.
workshop-take-packs = Importer des paquets
workshop-taken = Nouveaux monstres : { $count }.
workshop-no-packs = Il n’y a aucun paquet dans un dossier nommé trials.
workshop-no-monsters = Aucun monstre n’a encore été battu dans l’Atelier.
workshop-written = Monstres : { $count }. Ils sont dans { $name }. Tu peux retirer la clé USB.
workshop-stick = Monstres
    .text = Échange les monstres de l’Atelier avec une autre boîte, ou imprime-les.
    .pack = Écrire un paquet
    .cards = Écrire des cartes à échanger
card-my-monster = Mon monstre

## Quest: a fight

quest-meet-common = { $name } surgit !
quest-meet-elite = Gare à { $name } !
quest-meet-boss = { $name } s’éveille !
quest-rage = { $name } enrage !
quest-revived = Tu te relèves !
quest-victory = Victoire !
quest-fall = Tu tombes...
quest-ready = Prépare-toi !
quest-show-card = Montre une carte
quest-needs-healing = Vite, soigne-moi !
quest-your-move = À toi de jouer
    .detail = Tourne ta carte pour l’élément, puis ne bouge plus.
quest-find = Trouve { $spell }
    .detail = Son dessin est dans l’anneau. Prends ton temps.
quest-card-used = Carte déjà jouée
    .detail = Enlève-la, puis montre une carte.
quest-clock-waits = Le chrono attend son retour.
quest-resting =
    { $rounds ->
        [one] Repos : { $rounds } tour
       *[other] Repos : { $rounds } tours
    }
quest-intent = Prochain sort
quest-foe-rests = Il souffle un peu
    .detail = Pas de sort à ce tour.
quest-cast = { $spell } { $element }
quest-halved-by = { $element } : moitié moins
quest-against-foe = x{ $factor } contre { $element }
quest-against-you = x{ $factor } sur ta carte { $element }
quest-fears = { $nature } craint { $weakness }
quest-tag-elite = Élite
quest-tag-fury = Furie +{ $percent } %
quest-tag-burning = Brûle { $rounds }
forecast-you = Toi
forecast-foe = Ennemi
forecast-you-fall = Tu perds !
forecast-it-falls = Il tombe !
forecast-revived = Tu renais
forecast-blocked = Bloqué
forecast-reflected = Renvoyé
forecast-broken = Brisé
forecast-shielded = À l’abri

## Quest: before a run

quest-ask-hero = Choisis ton héros
    .left = Qui joue à gauche ?
    .right = Qui joue à droite ?
quest-hero-taken = Ce héros est déjà pris.
hero-rules-quillon = Chaque carte fait juste ce qu’elle dit.
hero-rules-sorrel = Frappe plus fort, mais soigne moins.
hero-rules-juniper = Sorts plus faibles, mais armure et repos courts.
quest-ask-rank = Choisis ton rang
quest-rank =
    { $rank ->
        [0] Sans rang
       *[other] Rang { $rank }
    }
    .locked = Gagne au rang d’avant pour le débloquer.
    .unlocked = Rang { $rank } débloqué !
rank-rule-0 = La quête que tu connais.
rank-rule-1 = Les ennemis frappent plus fort.
rank-rule-2 = Ils ont aussi plus de vie.
rank-rule-3 = Leur furie monte aussi plus vite.
rank-rule-4 = Tu as aussi moins de vie.
rank-rule-5 = Et tes cartes se reposent plus.
quest-hold-hint =
    { $controller ->
        [cards] Tiens ta carte immobile, ou appuie sur le bouton
       *[other] { menu-hint }
    }

## Quest: between fights

quest-health = { $health } / { $most }
quest-act = Acte { $act } : { $name }
quest-way-elite = Élite : plus dur, mais beau butin.
quest-way-boss = Le boss. Blessé, il se transforme.
quest-way-foe-of-fire = Ennemi de feu. Il craint l’eau.
quest-way-foe-of-water = Ennemi d’eau. Il craint la terre.
quest-way-foe-of-earth = Ennemi de terre. Il craint l’air.
quest-way-foe-of-air = Ennemi d’air. Il craint le feu.
quest-reward = Butin
    .question = Choisis ta récompense
quest-chest = Trésor
    .question = Choisis un trésor
    .way = Un nouvel objet, sans combat.
quest-camp = Camp
    .question = Que fais-tu cette nuit ?
    .way = Sommeil, sport ou étude.
quest-forge = Forge
    .question = Choisis quoi améliorer
    .way = Améliore un de tes objets.
quest-item-now = Avant : { $effect }
quest-item-replaces = Remplace { $name } : { $effect }
quest-study = Étudier { $spell }
    .effect = Son repos passe de { $now } tours à { $then }.
    .aside = { $spell } : { $effect }.
quest-vigour = S’entraîner
    .effect = Gagne { $health } points de vie, pour de bon.
quest-sleep = Dormir
    .effect = Réveille-toi avec toute ta vie.
slot-wand =
    .empty = Pas de baguette
    .filled = Tu n’as pas encore de baguette.
slot-robe =
    .empty = Pas de tenue
    .filled = Tu n’as pas encore de tenue.
slot-charm =
    .empty = Pas de talisman
    .filled = Tu n’as pas encore de talisman.

## Quest: the pause page and the last page

quest-welcome = Te revoilà !
quest-paused = Pause
quest-away = Tu es là ?
quest-progress = Acte { $act } : { $name }      Score { $score }
quest-slot-empty = À gagner au combat.
quest-studied =
    { $count ->
        [0] Étudié : rien encore
       *[other] Étudié : { $spells }
    }
quest-elements = Bats son élément pour frapper fort, celui du sort pour parer.
quest-continue = Continuer
quest-leave = Menu
quest-restart = Abandonner
quest-give-up = Abandonner la quête ?
    .no = Non, je joue
    .yes = Oui, à zéro
quest-won = L’aube revient !
quest-lost = Défaite
quest-summary = Score : { $score }, victoires : { $foes }
quest-retry = Revanche
    .terms = Rejoue avec toute ta vie et tes objets, mais un score de 0.
quest-new = Autre quête
quest-epilogue =
    Le magot du voleur se fend, et le soleil s’en échappe.
    Il éclaire les grottes, le bois, puis chaque fenêtre du village.
    { $name } range ses douze cartes usées et rentre déjeuner.
    .two =
        Le magot du voleur se fend, et le soleil s’en échappe.
        Il éclaire les grottes, le bois, puis chaque fenêtre du village.
        { $name } et { $partner } font la course pour rentrer déjeuner.

## Who stands on the stage. A foe has a tip for each of its phases in Quest.

figure-hero = Quillon
figure-rival = Sorrel
figure-sorrel = { figure-rival }
figure-juniper = Juniper
figure-slime = Gloubirosée
    .tip-1 = Regarde son prochain sort, puis réponds-y.
figure-toadstool = Champigrogne
    .tip-1 = Il se nourrit de toi. Pare sa Sangsue et prépare un grand coup.
figure-wolf = Hurlebrune
    .tip-1 = Quatre morsures, puis il souffle. Ménage tes boucliers.
figure-goblin = Chipemarmite
    .tip-1 = Son Miroir renvoie ton coup. Seul un coup fort le brise.
figure-treant = Père Ronchêne
    .tip-1 = Il inspire, puis lance Météore. Garde 50 mana pour Bastion.
    .tip-2 = Il a pris feu ! Passe à l’eau, et tiens bon.
figure-crab = Pincecoffre
    .tip-1 = Rien ne brise sa carapace. Ôte-la d’abord d’un petit coup.
figure-wisp = Luisette
    .tip-1 = Elle devient l’élément qu’elle lance. Tourne ta carte !
figure-skeleton = Cap’taine Clac
    .tip-1 = L’air le blesse, mais attise son feu. Audace ou prudence ?
figure-serpent = Reine Ressac
    .tip-1 = Elle boit ta vie. Chaque Sangsue parée l’affame.
    .tip-2 = Tempête ! Deux vagues brisent les boucliers, pas l’armure.
figure-imp = Roussipiot
    .tip-1 = Il se protège, puis tente trois ruses. Surveille-les bien.
figure-harpy = Rafaline
    .tip-1 = Tous les trois tours, sa furie bondit. Fais vite !
figure-knight = Sire Tison
    .tip-1 = Il frappe derrière un bouclier. Brise-le, ou renvoie ses coups.
figure-dragon = Pyrrhax le Rouge
    .tip-1 = Griffe, queue, grande inspiration, et puis le feu.
    .tip-2 = Il s’envole, hors d’atteinte. Soigne-toi et patiente.
    .tip-3 = Il brûle de tous les éléments. C’est le moment d’en finir !
figure-hedgehog = Picoti
    .tip-1 = En boule, il a armure et Miroir. Regarde avant de frapper.
figure-frog = Baron Nénuphar
    .tip-1 = S’il déglutit, Météore arrive. Garde 50 mana pour Bastion.
figure-bee = Bourdonflamme
    .tip-1 = Son grand dard le blesse aussi. Tiens bon, puis frappe.
figure-owl = Docteur Houhou
    .tip-1 = Il pare un tour sur deux. Frappe quand il ouvre les ailes.
    .tip-2 = Il pleut ! La terre le blesse, et le feu calme son vent.
figure-bat = Voltecroc
    .tip-1 = Deux gorgées, une pause, et un cri qui brise les boucliers.
figure-jellyfish = Zigouzap
    .tip-1 = La terre la blesse, mais nourrit ses éclairs. Gare au Miroir.
figure-mole = Maître Taupin
    .tip-1 = Il se terre entre deux coups. Frappe fort quand il se repose.
figure-octopus = Amiral Huitbras
    .tip-1 = Bras après bras, sans repos. Joue un bouclier qui frappe.
    .tip-2 = Il change de couleur à chaque sort. Tourne ta carte !
figure-salamander = Chef Grésille
    .tip-1 = Il cuisine, puis se régale. Frappe fort pendant la cuisson.
figure-cauldron = Grognebulle
    .tip-1 = Une potion par tour. Quand il a mijoté, il déborde.
figure-gargoyle = Gargrimace
    .tip-1 = Elle se change en pierre. Ôte ce bouclier d’un petit coup.
figure-moth = Grande Vespéra
    .tip-1 = Ses ailes sont un Miroir. Si elle les plie, Météore arrive.
    .tip-2 = Elle tisse un cocon. Soigne-toi tant qu’elle s’y cache.
    .tip-3 = Le soleil volé l’a enflammée. Passe à l’eau !

## Quest's acts, lessons and equipment, by their ids in cards/

act-forest = Le Bois des Murmures
    .story = On a volé l’aube. Prends tes douze cartes, et ramène-la.
act-caves = Les Grottes noyées
    .story = Sous les vieilles racines, un escalier descend vers l’eau noire.
act-citadel = La Citadelle ardente
    .story = La dernière porte est tiède. Derrière, l’aube luit chez le voleur.

lesson-hit = Les triangles frappent. Tiens Éclair sous la caméra : l’anneau se remplit.
lesson-shield = En bas à droite, il prépare un coup ! Les rectangles protègent.
lesson-element = L’air bat la terre. Tourne Éclair, le bord air vers le haut.
lesson-heal = Les ronds soignent. Profite du repos de l’ennemi.
lesson-second-shape = Petite forme, second pouvoir : Charge frappe et protège.
lesson-rest = Deux formes : la carte se repose. Un coup fort brise un bouclier.
lesson-mirror = Miroir renvoie un coup d’où il vient.
lesson-bastion = Un coup fort arrive ! Seul Bastion l’arrête, pour 50 mana.
lesson-finish = Le coup final : Météore, tourné côté air !
lesson-for-two-1 = Tenez chacun une carte immobile sur votre moitié de table.
lesson-for-two-2 = La flèche rouge montre la cible. Ton bouclier la couvre aussi.
lesson-for-two-3 = Un soin va à qui a le moins de vie, et relève un ami tombé.

equipment-twig = Brin de noisetier
    .effect = Éclair et Soin : +{ $amount }. Parade donne { $amount } d’armure.
equipment-ember = Baguette braise
    .effect = Tes coups Feu brûlent : { $amount } par tour, 3 tours.
equipment-tide = Baguette marée
    .effect = Les cartes d’eau rendent { $amount } mana.
equipment-thorn = Baguette épine
    .effect = Les cartes de terre donnent { $amount } d’armure.
equipment-gale = Baguette rafale
    .effect = Les coups d’air sont forts, et font +{ $amount }.
equipment-fang = Baguette croc
    .effect = À mi-vie ou moins, tes coups font +{ $amount } %.
equipment-cloak = Cape d’ombre
    .effect = Après un tour sans dégâts, coup +{ $amount }.
equipment-mail = Cotte d’argent
    .effect = Chaque bouclier levé donne { $amount } d’armure.
equipment-mantle = Manteau d’aube
    .effect = Soins : +{ $amount }. Le surplus devient de l’armure.
equipment-bramble = Habit de ronces
    .effect = Chaque coup paré coûte { $amount } à l’ennemi.
equipment-silk = Soie d’étoile
    .effect = Gagne { $amount } mana de plus par tour.
equipment-shell = Carapace
    .effect = Parade est un bouclier fort, pour { $amount } mana.
equipment-ring = Bague de géant
    .effect = Météore, Bastion et Regain : { $amount } mana de moins.
equipment-hourglass = Sablier
    .effect = Le repos de chaque carte baisse de { $amount }.
equipment-feather = Plume de phénix
    .effect = Une fois par combat, renais avec { $amount } de vie.
equipment-prism = Prisme
    .effect = Change d’élément : coup ou soin +{ $amount }.
equipment-moon = Pierre de lune
    .effect = Tes coups lui ôtent { $amount } mana : il peut rater.
equipment-clover = Trèfle magique
    .effect = Une carte sur trois : coup et soin +{ $amount } %.

## What the reader advises. Each must fit under the camera's inset.

hint-covered = Ôte ton doigt
hint-too-dark = Trop sombre
hint-too-far = Plus près
hint-blurred = Ne bouge pas
hint-glare = Reflet : incline
hint-not-a-spell = Pas un sort
hint-out-of-view = En entier !

## The line of help under the desktop's tray.

tray-help = Clique une carte ou tape sa touche. R : bouton. À deux : clavier contre souris
tray-card = { $spell }, { $mana } mana : { $effect }
tray-blank = La carte vierge est un pointeur. Elle suit la souris ; R fait bouton
tray-turn = Tourner les cartes (ou clic droit). En haut : { $element }
tray-pen =
    Changer d’encre. Elle est { $ink ->
       *[black] noire
        [red] rouge
        [blue] bleue
        [green] verte
        [purple] violette
    }
tray-emblem-kind =
    { $kind ->
        [player] un joueur
        [hero] un héros
        [back] un dos de carte
        [key] la clé des parents
       *[order] un ordre
    }
tray-emblem = Poser ou lever l’emblème { $number }, { tray-emblem-kind }. Il suit la souris
tray-number = Emblème { $number }, { tray-emblem-kind }. O : suivant ; Maj et O : type suivant
hint-overlapped = Écarte-les
hint-close-the-gap = Ferme le trait
hint-draw-bigger = Plus grand !

## Texts that are only spoken

say-menu-steering = Montre la carte ronde pour entendre le choix suivant. Appuie sur le bouton pour choisir.
say-menu-one-each = Tiens cette carte immobile sous la caméra. Ou appuie sur le bouton pour le premier choix.
say-menu-button = Appuie sur le bouton pour entendre le choix suivant. Garde-le enfoncé pour choisir.
say-menu-keyboard = Choisis avec les flèches, puis appuie sur Entrée.
say-menu-gamepad = Choisis avec la croix, puis appuie sur le bouton.
say-go-on = Appuie sur le bouton pour continuer.
say-sign-bolt = Carte triangle.
say-sign-ward = Carte rectangle.
say-sign-mend = Carte ronde.
say-title = Choisis un jeu.
say-leave = Pour un autre jeu, garde le bouton appuyé.
say-face = Quel beau visage !
say-cards = Montre une carte pour savoir ce qu’elle fait. Appuie sur le bouton pour revenir.

say-show = Montre { $spell } : { $shapes }.
    .bolt = le triangle
    .ward = le rectangle
    .mend = le rond
    .meteor = un triangle dans un triangle
    .bastion = un rectangle dans un rectangle
    .renewal = un rond dans un rond
    .mirror = un triangle dans un rectangle
    .haven = un rond dans un rectangle
    .charge = un rectangle dans un triangle
    .leech = un rond dans un triangle
    .plate = un rectangle dans un rond
    .gambit = un triangle dans un rond
say-turn-fire = Garde la carte droite, pour le feu.
say-turn-air = Tourne la carte d’un quart de tour à droite, pour l’air.
say-turn-earth = Mets la carte la tête en bas, pour la terre.
say-turn-water = Tourne la carte d’un quart de tour à gauche, pour l’eau.
say-draw = Dessine-le toi-même, sur une carte vierge.
say-your-move = À toi de jouer. Tiens une carte immobile sous la caméra.
say-intent = Son prochain sort : { $spell }.
say-foe-rests = L’ennemi se repose.
say-fatal = Attention ! Avec cette carte, tu perds. Montre une autre carte, ou appuie sur le bouton pour la jouer.
say-tap-to-cast = Appuie sur le bouton pour la jouer.
say-card-rests = Cette carte se repose. Montre une autre carte.
say-stars-0 = Essaie encore !
say-stars-1 = Bravo ! Une étoile.
say-stars-2 = Bravo ! Deux étoiles.
say-stars-3 = Bravo ! Trois étoiles !
say-path = Quel chemin vas-tu prendre ?
say-yours = C’est à toi !
say-play-again = Appuie sur le bouton pour rejouer. Garde-le enfoncé pour le menu.
say-versus = Chacun pose une carte face cachée, sur sa moitié de la table.

say-gold = Tu as trouvé de l’or !
say-joins = Un nouvel ami rejoint la troupe !
say-end-phase = Certains n’ont pas joué. Finir le tour ?
say-party = Qui part ?

## Recording

recording-badge = Enregistre
recording-stopped = L’enregistrement s’est arrêté : { $cause }
recording-full = le fichier a atteint sa limite de { $megabytes } Mo

## Campaign: why a command is refused

refusal-not-now = Pas maintenant
refusal-not-its-turn = Cette unité ne peut pas agir
refusal-still-shopping = Quitte d’abord la boutique
refusal-out-of-reach = Hors de portée
refusal-not-here = Impossible ici
refusal-bad-target = Choisis quelqu’un d’autre
refusal-bad-item = Objet inutilisable
refusal-bag-full = Le sac est plein
refusal-not-hurt = Déjà en pleine forme
refusal-no-gold = Pas assez d’or
refusal-no-spells = Les sorts sont désactivés
refusal-no-mana = Pas assez de mana
refusal-too-weak = Trop peu de PV pour ce sort
refusal-no-rewind = Impossible de revenir
refusal-promotion-level = Atteins d’abord le niveau { $level }
refusal-no-promotion = Pas de promotion possible
refusal-party-full = Équipe complète : mets quelqu’un au repos
refusal-lord-must-go = Le chef part toujours
refusal-lord-leaves-last = Le chef sort en dernier

## Campaign: what each card does to a fight, in one line

fight-spell-bolt = Dégâts +{ $damage }
fight-spell-ward = Bloque le premier coup reçu
fight-spell-mend = Rend { $heal } PV avant le combat
fight-spell-meteor = Dégâts +{ $damage }, ne rate jamais
fight-spell-bastion = Bloque tous les coups reçus
fight-spell-renewal = Rend { $heal } PV avant le combat
fight-spell-mirror = Renvoie la moitié du premier coup reçu
fight-spell-haven = Rend { $heal } PV, pare à moitié le 1er coup
fight-spell-charge = Dégâts +{ $damage }, pare à moitié le 1er coup
fight-spell-leech = Dégâts +{ $damage }, et te soigne d’autant
fight-spell-plate = Chaque coup reçu fait { $armour } de moins
fight-spell-gambit = Perds { $blood } PV, dégâts +{ $damage }, ne rate jamais

## Campaign: what each card does on the map, in one line

map-spell-bolt = { $damage } dégâts à un ennemi
map-spell-ward = Protège un ami, ou barre une case { $turns } tour
map-spell-mend = Rend { $heal } PV à un ami
map-spell-meteor = { $damage } dégâts sur la case et autour
map-spell-bastion = Protège un ami, ou barre une case { $turns } tours
map-spell-renewal = Rend { $heal } PV sur la case et autour
map-spell-mirror = Un ami renvoie la moitié du prochain coup
map-spell-haven = Soigne un ami, qui pare un coup à moitié
map-spell-charge = { $damage } dégâts, et repousse l’ennemi
map-spell-leech = Prend { $damage } PV à un ennemi pour un ami
map-spell-plate = Un ami subit moins à la prochaine attaque
map-spell-gambit = { $damage } dégâts, contre { $blood } PV d’un ami

cast-row = Lancer un sort
    .note = Ou montre sa carte pendant la bataille.
cast-no-target = Aucune cible à portée pour ce sort
cast-not-a-shield = Ce n’est pas un bouclier
cast-raise-shield = Montre un bouclier !

## Campaign: hero cards and order cards

hero-has-acted = { $name } a déjà joué
hero-is-away = { $name } n’est pas dans la troupe
hero-lesson = Pose la carte d’un seul héros.
    .one = Une carte suffit. Enlève les autres.
    .slide = Fais glisser la carte pour viser.
    .tap = Appuie sur le bouton pour y aller.
offer-go = Aller ici
offer-heal = Soigner
offer-more = Plus
offer-count = { $place }/{ $offers }
order-follow-row = Suivre le chef
    .note = Ceux qui n’ont pas joué suivent, à l’abri du danger.
order-follow-ask = Suivre le chef ?
order-nobody-left = Plus personne pour suivre

## Campaign: units, items and tiles

stat-hp = PV
stat-str = For
stat-skl = Adr
stat-spd = Vit
stat-lck = Cha
stat-def = Déf
stat-mov = Mvt

skill-bulwark = Rempart
    .summary = Ne subit aucun coup critique
skill-quick_draw = Réflexe
    .summary = À mi-PV ou moins, frappe d’abord
skill-woodcraft = Affût
    .summary = Critique +{ $amount } en forêt
skill-pickpocket = Chapardage
    .summary = { $amount } écus par ennemi battu
skill-grace = Grâce
    .summary = Regagne { $amount } PV par tour

unit-ally = Allié
unit-foe = Ennemi
unit-role-waits = T’attend
unit-role-guards = Garde ce lieu
unit-role-raids = Pillard
unit-role-flees = Fuit se soigner
unit-level = Niveau
unit-level-short = Nv { $level }
unit-experience = Exp
unit-unarmed = Sans arme
unit-wields = Manie

family-sword = épée
family-lance = lance
family-bow = arc
family-axe = hache
family-tome = livre
family-staff = bâton
family-seal = sceau
family-potion = potion

item-might = Force
item-hit = Préc.
item-weight = Poids
item-critical = Critique
item-range = Portée
item-heals = Soin
item-uses = Usages
item-uses-left = reste { $uses }
item-effective = x3 contre { $classes }
item-staff = Soigne un ami
item-potion = Soigne qui la boit
item-seal = Promeut un vétéran
item-magic = Magie : ignore la Déf

tile-avoid = Esquive
tile-goal = But
tile-ward = Protège

## Campaign: menus

campaign-back = Retour
campaign-on = Oui
campaign-off = Non
campaign-continue = Continuer
campaign-new-game = Nouvelle partie
campaign-begin = Commencer
    .note = Tu pourras changer ces règles plus tard.
campaign-ask-replace = Remplacer la sauvegarde ?
campaign-ask-restart = Rejouer le chapitre ?
campaign-ask-end-phase =
    { $waiting ->
        [one] { $waiting } n’a pas joué. Finir ?
       *[other] { $waiting } n’ont pas joué. Finir ?
    }
campaign-ask-rewind = Revenir au tour { $turn } ?
campaign-yes-end-phase = Oui, finir le tour
campaign-yes-rewind = Oui, revenir
campaign-keep-save = Non, la garder
campaign-play-on = Non, continuer
campaign-yes-replace = Oui, recommencer
    .note = La partie sauvegardée sera perdue.
campaign-yes-restart = Oui, rejouer
    .note = Les chapitres d’avant ne changent pas.
campaign-saved-at = Chapitre { $chapter } : { $title }, tour { $turn }
    .side-quest = Quête annexe : { $title }, tour { $turn }
campaign-saved-finished = L’histoire est finie
campaign-cannot-continue = Impossible de continuer : { $why }. La sauvegarde reste jusqu’à ta prochaine partie.

campaign-paused = Pause
campaign-resume = Reprendre
campaign-end-phase = Finir le tour
    .note = Ceux qui n’ont pas joué attendront.
campaign-rewind = Revenir
    .to = Revenir au tour { $turn }
    .left = reste { $rewinds }
    .note = Reviens au début d’un tour, et réessaie.
campaign-restart = Rejouer le chapitre
    .note = Reprends ce chapitre depuis le début.
campaign-whole-map = Vue d’ensemble
    .note = Vois tous les amis et ennemis d’un coup.
campaign-quit = Quitter
    .note = Retourne au menu de la campagne.
campaign-panels = Panneaux
    .note = Choisis ce qui s’affiche près du terrain.
campaign-threat-range = Zone de danger
    .note = Hachure les cases qu’un ennemi peut frapper.
campaign-fast-animations = Jeu rapide
campaign-watch-enemy = Voir chaque ennemi
campaign-terrain-panel = Terrain
campaign-unit-sheet = Fiche d’unité
campaign-weapon-panel = Fiche d’arme
campaign-range-tiles = Portée
campaign-next-weapon = Arme suivante
campaign-yet-to-act = À jouer
    .count = { $waiting } sur { $company }
campaign-foes = Ennemis
campaign-enemy-frozen = L’ennemi est figé
campaign-enemy-free = L’ennemi est libre

campaign-rules = Règles
    .note = Classique ou détente, avec ou sans sorts.
campaign-mode = Mode
campaign-classic = Classique
    .note = Les amis qui tombent ne reviennent pas.
campaign-casual = Détente
    .note = Les amis qui tombent reviennent au chapitre suivant.
campaign-spells = Sorts
    .on = Joue les douze cartes, au combat ou sur le terrain.
    .off = Pas de sorts : rien que l’acier et la ruse.

campaign-difficulty = Difficulté
    .note = La force des ennemis, à partir d’un début de chapitre.

side-quest = Quête annexe
    .offer = Une partie de la troupe pourrait faire le détour.
    .won = Quête réussie !
side-quest-accept = Accepter
    .note = L’histoire s’en souviendra.
side-quest-decline = Refuser
    .note = Elle ne sera plus proposée.

party-heading = Qui part ? { $going } sur { $most }
party-set-out = En route
party-goes = Part
party-rests = Reste

choice-next = Suite
choice-escape = Fuir
choice-visit = Visiter
choice-open = Ouvrir
choice-talk = Parler
choice-armory = Boutique
choice-attack = Attaquer
choice-target = Soigner
choice-item = Objet
choice-wait = Attendre

bag-title = Sac
bag-empty = Le sac est vide
bag-free-slot = Place libre
bag-use = Utiliser
bag-equip = Équiper
bag-pass = Donner
bag-discard = Jeter

armory-title = Boutique
armory-leave = Sortir
armory-sell = Vendre
armory-selling = Je rachète à la moitié de ce que ça vaut encore.
armory-gold =
    { $gold ->
        [one] { $gold } écu
       *[other] { $gold } écus
    }
armory-welcome = Bienvenue ! Qu’est-ce qu’il te faut ?
armory-thanks = Merci bien ! Et avec ça ?
armory-bag-full = Ton sac est plein à craquer.
armory-too-dear = Bon choix, mais ta bourse est trop légère.
armory-goodbye = Tu pars déjà ? Ton tour sera fini.

## Campaign: fights

forecast-fight = Combat
forecast-spell = Sort
forecast-no-spell = Aucun sort
    .short = Non
    .summary = Combattre sans sort
forecast-show-card = Montre une carte pour changer ce combat
forecast-choose-spell = Choisis Sort ou montre une carte pour t’aider
forecast-mana = Mana
forecast-damage = Dégâts
forecast-effective = Efficace !
forecast-hit = Préc.
forecast-critical = Critique
forecast-cannot-strike = Ne peut pas frapper
forecast-blows =
    { $strikes ->
        [one] { $damage }
       *[other] { $damage } x{ $strikes }
    }
forecast-percent = { $chance } %

blow-critical = Critique !
blow-miss = Raté
blow-blocked = Bloqué
blow-harmless = Sans effet

## Campaign: what is announced

announce-player-phase = À toi de jouer
announce-enemy-phase = Tour ennemi
announce-ally-phase = Tour allié
announce-joins = { $name } rejoint la troupe !
announce-gold =
    { $gold ->
        [one] Tu gagnes { $gold } écu
       *[other] Tu gagnes { $gold } écus
    }
announce-broke = { $item } se brise !
announce-used-up = { $item } : il n’en reste plus
announce-passed = { $name } reçoit : { $item }
announce-raided = Le village est pillé !
announce-robbed = Le coffre est vidé !
announce-roused = Ils vous ont vus !
announce-promoted = Promotion !
announce-experience = Expérience +{ $amount }
announce-level-up = Niveau gagné !
    .level = Niveau { $level }

chapter-number = Chapitre { $chapter }
chapter-turn = Tour { $turn }
chapter-hold-out =
    { $turns ->
        [one] Tiens bon { $turns } tour
       *[other] Tiens bon { $turns } tours
    }
chapter-take-to-castle = Mène { $name } au château
chapter-reach-castle = Atteins le château
chapter-beat = Bats { $name }
chapter-beat-bosses = Bats tous les chefs
chapter-rout = Bats tous les ennemis
chapter-escape = Mets la troupe à l’abri
chapter-protect =
    { $turns ->
        [one] Protège { $name } { $turns } tour
       *[other] Protège { $name } { $turns } tours
    }
chapter-and-protect = { $goal } et protège { $name }
chapter-victory = Victoire !
chapter-won = Chapitre { $chapter } gagné !
chapter-turns = Tours
chapter-gold = Écus
chapter-none-fell = Tout le monde s’en est sorti.
chapter-fallen-return = De nouveau sur pied : { $names }
chapter-fallen-lost = Nous avons perdu : { $names }
chapter-defeat = Défaite
    .cause = Ton chef est à terre
    .ward = { $name } est à terre
    .comfort = { $name } est à terre, mais l’histoire peut continuer.
    .comfort-nameless = Ton chef est à terre, mais l’histoire peut continuer.
campaign-the-end = Fin

## Campaign: the bar that says what each button does

does-choose = Choisir
does-confirm = Valider
does-back = Retour
does-next = Suite
does-skip = Passer
does-go-on = Suite
does-move = Bouger
does-pick = Choix
does-lead = Carte héros ou vierge
does-aim = Viser
does-do-it = Agir
does-other-way = Changer
does-take-back = Retour (ou ôte-la)
does-cast = Lancer
does-more = Plus
does-whole-map = Plan
does-next-unit = Suivant
does-weapon = Arme
does-sheet = Fiche
does-threat = Danger
does-menu = Menu
does-done = Fini
does-pick-tile = Choisir une case bleue
does-walk = Marcher
does-pick-target = Choisir une cible
does-discard = Jeter
does-spell = Sort
does-fight = Combat

button-cards-slide = Glisse
button-cards-tap = Appuie
button-cards-hold = Maintiens
button-cards-turn = Tourne
button-keyboard-up = Flèches
button-keyboard-enter = Entrée
button-keyboard-backspace = Ret. arr.
button-keyboard-escape = Échap
button-keyboard-tab = Tab
button-keyboard-space = Espace
button-keyboard-f2 = F2
button-keyboard-f5 = F5
button-keyboard-q = Q
button-keyboard-c = C
button-keyboard-m = M
button-gamepad-pad = Croix
button-gamepad-a = A
button-gamepad-b = B
button-gamepad-x = X
button-gamepad-y = Y
button-gamepad-l = L
button-gamepad-r = R
button-gamepad-select = Select
button-gamepad-start = Start

## Campaign: why a save cannot be played

mismatch = la sauvegarde ne va pas avec cette campagne : { $cause }
mismatch-no-chapter = le chapitre « { $name } » n’existe pas
mismatch-no-class = la classe « { $name } » n’existe pas
mismatch-no-character = le personnage « { $name } » n’existe pas
mismatch-no-item = l’objet « { $name } » n’existe pas
mismatch-off-the-map = { $name } est hors du terrain
mismatch-cannot-stand = { $name } est sur une case « { $terrain } »
mismatch-lord-cannot-start = son chef ne peut pas se placer au départ de « { $name } »
mismatch-unit = l’unité { $name } est endommagée
mismatch-company = sa troupe est endommagée
mismatch-battle = sa bataille est endommagée
mismatch-rewinds = ses retours en arrière sont endommagés

## The built-in campaign. The files in campaign/ name these texts as {story-…}.
## A name has at most 16 letters, a title 32 and a line 160.

story-terrain-plain = Plaine
story-terrain-road = Route
story-terrain-forest = Forêt
story-terrain-desert = Désert
story-terrain-mountain = Montagne
story-terrain-peak = Pic
story-terrain-river = Rivière
story-terrain-sea = Mer
story-terrain-bridge = Pont
story-terrain-village = Village
story-terrain-shop = Boutique
story-terrain-fort = Fort
story-terrain-gate = Porte
story-terrain-castle = Château
story-terrain-wall = Mur
story-terrain-floor = Dallage

story-class-lord = Chef
story-class-thief = Voleur
story-class-mercenary = Mercenaire
story-class-cavalier = Cavalier
story-class-paladin = Paladin
story-class-knight = Chevalier
story-class-flier = Voltigeur
story-class-archer = Archer
story-class-hunter = Chasseur
story-class-fighter = Guerrier
story-class-pirate = Pirate
story-class-healer = Soigneur
story-class-mage = Mage

story-promoted-lord = Porte-flamme
story-promoted-thief = Ombre
story-promoted-mercenary = Fine lame
story-promoted-cavalier = Éclaireur
story-promoted-knight = Sentinelle
story-promoted-flier = Fend-l’orage
story-promoted-archer = Franc-archer
story-promoted-hunter = Rôdeur
story-promoted-fighter = Champion
story-promoted-pirate = Capitaine
story-promoted-healer = Médecin
story-promoted-mage = Pyromage

story-item-rapier = Rapière
story-item-iron-sword = Épée de fer
story-item-steel-sword = Épée d’acier
story-item-iron-lance = Lance de fer
story-item-silver-lance = Lance royale
story-item-javelin = Javelot
story-item-iron-bow = Arc de fer
story-item-steel-bow = Arc d’acier
story-item-crossbow = Arbalète
story-item-iron-axe = Hache de fer
story-item-steel-axe = Hache acier
story-item-hand-axe = Hachette
story-item-hammer = Marteau
story-item-healing-staff = Bâton sacré
story-item-potion = Potion
story-item-spark = Étincelle
story-item-blaze = Brasier
story-item-seal = Sceau d’or

story-extra-villager = Villageoise
story-extra-elder = Ancien
story-extra-merchant = Marchand
story-extra-soldier = Soldat

story-campaign-title = Le Dernier Phare
story-campaign-ending-1 = Wren gravit les neuf cents marches du phare de la Couronne, et ouvrit sa petite lanterne.
story-campaign-ending-2 = La grande lampe s’embrasa. Au loin, Marsaline répondit, puis Puits-Soleil, puis Roselière, et enfin le petit Port-Goéland.
story-campaign-ending-3 = Des voiles. Là, derrière le récif. C’est... c’est le pavillon de mon fils.
story-campaign-ending-4 = Sept ans qu’il cherche le chemin du retour. Il ne lui manquait qu’une lumière pour le guider.
story-campaign-ending-5 = Et je les ai éteintes, pour ne plus voir une mer vide. Prends la couronne, gardienne. Moi, je descends sur le quai.
story-campaign-ending-6 = Je ne veux pas de couronne. Mais ces lampes brûlent beaucoup d’huile, et c’est vous qui la monterez.
story-campaign-ending-7 = Ta grand-mère aurait dit exactement pareil. Mais plus fort.
story-campaign-ending-8 = Un festin ! Je le réclame depuis cinq chapitres, et cette fois je suis sérieux.
story-campaign-ending-9 = Je monterai la garde. ...Bon, d’accord. Une seule danse.
story-campaign-ending-10 = Quand je raconterai ça à la maison, le Régent fera quatre mètres de haut.
story-campaign-ending-11 = Toutes ces épées feront de bien beaux crochets à lampes.
story-campaign-ending-12 = Interdiction de se blesser pendant une semaine. Moi, je vais dormir.
story-campaign-ending-13 = Biscuit et moi, on portera la nouvelle. Il a toujours rêvé d’être héron voyageur.
story-campaign-ending-14 = Au fait, j’ai remis la couronne à sa place. Personne ne m’avait vu la prendre.
story-campaign-ending-15 = Pas de paie, mal aux pieds, et le plus beau travail de ma vie. Il reste une place, dans ce phare ?
story-campaign-ending-16 = C’est une bonne lumière. On la voit depuis les bois.
story-campaign-ending-17 = Il faut bien que quelqu’un guide ces navires au port. Poussez-vous, tous autant que vous êtes !
story-campaign-ending-tansy = Neuf cents marches, et personne n’a pensé à me laisser l’allumer d’en bas ?
story-campaign-ending-cove = Grull, Sauvetage Honnête, pour vous servir. Figurez-vous que les navires rapportent plus quand ils flottent.
story-campaign-ending-mirage = Ma caravane apporte quarante jarres d’huile pour cette nuit. Non, non, range ta bourse.
story-campaign-ending-vault = Les gardiens que vous avez libérés ont retrouvé leurs tours. Chacun d’eux agite une lampe.
story-campaign-ending-18 = Cette nuit-là, tous les navires rentrèrent au port. Et depuis, sur cette côte, aucun phare ne s’est éteint.

story-cast-wren = Wren
story-farewell-wren = La lanterne... Ne la laissez pas s’éteindre...
story-cast-aldous = Aldous
story-farewell-aldous = Mes vieux os n’iront pas plus loin. Continue, Wren.
story-cast-bram = Bram
story-farewell-bram = Aïe. Continuez sans moi, et gardez-moi du dîner.
story-cast-odile = Odile
story-farewell-odile = J’ai tenu tant que j’ai pu. Serrez les rangs.
story-cast-pip = Pip
story-farewell-pip = Je crois que je ferais mieux de rentrer. Pardon, Wren.
story-cast-hodge = Hodge
story-farewell-hodge = Cette bosse-là, mon marteau n’y peut rien. Je retourne à la forge.
story-cast-sunniva = Sunniva
story-farewell-sunniva = Ça, je ne sais pas le soigner. Veillez les uns sur les autres.
story-cast-kestrel = Kestrel
story-farewell-kestrel = Biscuit a mal à l’aile. On est cloués au sol, Wren !
story-cast-marlo = Marlo
story-farewell-marlo = Il est temps que je m’éclipse. C’est ce que je fais de mieux.
story-cast-yara = Yara
story-farewell-yara = Une cicatrice de trop. J’arrête là.
story-cast-fenn = Fenn
story-farewell-fenn = Bon. Je retourne à mes arbres.
story-cast-barnacle = Bernique
story-farewell-barnacle = Je prends l’eau de partout ! Gardez le cap, mes canards.
story-cast-tansy = Tansy
story-farewell-tansy = Soufflée comme une bougie. La honte.
story-cast-maud = Maud
story-farewell-maud = Je n’arrive plus à la garder allumée. Pardon.
story-cast-grull = Capitaine Grull
story-farewell-grull = Battu par une astiqueuse de lampes ! Aux canots, les gars !
story-cast-vask = Commandant Vask
story-farewell-vask = Ce n’était pas dans mes ordres. Je me rends.
story-cast-sirocco = Sirocco
story-farewell-sirocco = Le vent a tourné. Le puits est à toi, gardienne.
story-cast-mirage = Mirage
story-farewell-mirage = Vous me voyez, et hop... Ah. Vous me voyez encore.
story-cast-morrow = Général Morrow
story-farewell-morrow = Assez. Je suis si las du noir.
story-cast-regent = Régent de Cendre
story-farewell-regent = Allume-le donc. Tu verras. Il n’y a rien, là-bas.

story-gullhaven-title = Nuit noire à Port-Goéland
story-gullhaven-village-1-1 = Tu es la petite-fille de la gardienne ! Moi, c’est Sunniva. Je raccommode les filets, et les gens.
story-gullhaven-village-1-2 = Place-moi près d’un ami blessé et choisis Soigner. Mais garde-moi derrière les autres : je ne sais pas me battre.
story-gullhaven-village-2-1 = Mes deux garçons sont partis pêcher le hareng, et pas une lumière pour les ramener.
story-gullhaven-village-2-2 = Prends nos économies. Va sur l’échoppe au bord de la route, choisis Boutique, et achète ce qu’il te faut.
story-gullhaven-talk-yara-1 = Toi, tu n’es pas une pirate. Sais-tu ce qui arrive aux navires quand cette tour est éteinte ?
story-gullhaven-talk-yara-2 = On m’a engagée pour garder un entrepôt. Personne ne m’a parlé de naufrages.
story-gullhaven-talk-yara-3 = Cette cicatrice, je la dois à un récif, une nuit sans phare. Que Grull garde son argent. Je viens avec toi.
story-gullhaven-start-1 = Cinq phares veillent sur la côte des Harengs. Cet automne, sur ordre du Régent de Cendre, ils se sont éteints un à un.
story-gullhaven-start-2 = Des pirates tiennent le phare de Port-Goéland, Wren, sous le drapeau gris du Régent. Ils l’ont éteint.
story-gullhaven-start-3 = Pas tout à fait. J’ai sauvé une flamme dans la lanterne de Mamie. Si j’atteins la tour, je peux le rallumer.
story-gullhaven-start-4 = Alors, suivons la route vers l’est. Mais attention : si tu tombes, la flamme s’éteint, et tout est perdu.
story-gullhaven-turn-1-1 = Choisis l’un de nous, puis une case bleue où aller. Si un ennemi est à portée, choisis Attaquer.
story-gullhaven-turn-1-2 = Avant de te lancer, tu verras comment le combat s’annonce. Jusque-là, tu peux toujours revenir en arrière.
story-gullhaven-turn-1-3 = Il y a un village juste au nord. Place quelqu’un dessus et choisis Visiter !
story-gullhaven-turn-2-1 = C’est toi qu’ils veulent, Wren. Choisis un ennemi pour voir jusqu’où il frappe, et reste derrière mon bouclier.
story-gullhaven-turn-2-2 = Dans un bois ou un fort, on te touche moins. Et le plus rapide frappe deux fois, alors gare aux armes lourdes.
story-gullhaven-turn-3-1 = Mon arc tire à deux cases, alors ils ne peuvent pas riposter. Mais de tout près, je ne sers à rien !
story-gullhaven-turn-3-2 = Biscuit et moi, on survole tout, sauf les murs. Mais tiens-nous loin des arcs. Les hérons détestent les flèches.
story-gullhaven-turn-5-1 = Tu vois la femme à l’épée, dans le fort, sur l’autre rive ? Elle a l’air de détester son travail.
story-gullhaven-turn-5-2 = Alors, que personne ne l’attaque. Si je me place à côté d’elle, je peux lui Parler.
story-gullhaven-kill-1 = Joli coup ! Qui bat un ennemi gagne de l’expérience. Laisse leur part aux jeunes : j’ai déjà eu la mienne.
story-gullhaven-hurt-1 = Fais reculer les blessés ! Ceux qui tombent doivent nous quitter. Un soigneur peut aider, une potion aussi : regarde dans Objet.
story-gullhaven-fight-grull-1 = Les nuits noires font les naufrages, et les naufrages font ma fortune ! Et le Régent me paie, en plus !
story-gullhaven-fall-grull-1 = La tour est libre ! Je dois m’y placer moi-même, et choisir Suite.
story-gullhaven-victory-1 = Le phare de Port-Goéland flamboya, et les bateaux de pêche mirent le cap sur la maison.
story-gullhaven-victory-2 = Un de rallumé, encore quatre. Mais pourquoi vouloir éteindre un phare ?
story-gullhaven-victory-3 = Nous le lui demanderons. Le prochain est à Roselière, de l’autre côté du marais.

story-reedwater-title = Les ponts de Roselière
story-reedwater-village-1-1 = Lui, c’est Fenn, le fils du trappeur. Il n’est pas bavard, mais il épie ces soldats depuis une semaine.
story-reedwater-village-1-2 = Ils font peur aux biches. Je viens. Sous les arbres, je tire mieux.
story-reedwater-village-2-1 = Pas de phare, pas de péniches. Pas de péniches, pas d’affaires ! Je te prête ceci, gardienne. Oublie de me le rendre.
story-reedwater-village-2-2 = Un conseil, pour Vask : un marteau entre dans cette armure comme une cuillère dans un flan.
story-reedwater-village-2-3 = Un conseil, pour Vask : un marteau ou une rapière entre dans cette armure comme une cuillère dans un flan.
story-reedwater-village-3-1 = Mon mari faisait de l’escrime avec ça, et très mal. Tu m’as l’air de pouvoir faire mieux.
story-reedwater-talk-barnacle-1 = Mémé Bernique ! Tu avais dit à Maman que tu étais à la retraite !
story-reedwater-talk-barnacle-2 = Je m’ennuyais, mon canard. Et le bonhomme en gris paie à l’heure.
story-reedwater-talk-barnacle-3 = Le bateau de Papa est en mer, Mémé. Dans le noir.
story-reedwater-talk-barnacle-4 = ...Ah, tiens. Bon. Passe-moi ma hache, et dis à ce héron d’arrêter de manger mon chapeau.
story-reedwater-start-1 = À Roselière, deux rivières flânent jusqu’à la mer. L’armée du Régent avait pris tous les ponts.
story-reedwater-start-2 = Moi, c’est Marlo. Je passais deux ou trois bricoles par ici, la nuit. Mais il fait si noir que je tombe sans arrêt à l’eau.
story-reedwater-start-3 = C’est un voleur, Wren.
story-reedwater-start-4 = Un voleur qui connaît le chemin. Et ces soldats ont les poches si lourdes...
story-reedwater-start-5 = Ohé, Port-Goéland ! La garde tient toujours le fort du milieu. On se bat de notre côté, mais on est avec vous !
story-reedwater-turn-1-1 = Sur un pont, on ne passe qu’un par un. Place-moi dessus, avec un arc derrière moi.
story-reedwater-turn-1-2 = Bien. Mais surveille aussi l’eau. Les pirates savent nager.
story-reedwater-turn-2-1 = Derrière la seconde rivière, ils nous attendent. Passe à portée d’un seul, et ses amis viendront aussi.
story-reedwater-raiders-1 = Des pillards, au nord ! Ils foncent sur les villages. Il faut quelqu’un de rapide pour arriver avant eux !
story-reedwater-raid-1 = Trop tard ! L’or est perdu, mais un pillard qui a pris une arme la lâchera si on le bat.
story-reedwater-turn-3-1 = Cette vieille pirate sur l’île, au sud... Je connais ce bandeau ! Laisse-moi voler jusqu’à elle pour lui Parler.
story-reedwater-turn-4-1 = Les armes s’usent, tu sais. Prévois-en de rechange. Dans Objet, tu peux en donner une à un ami à côté de toi.
story-reedwater-fight-vask-1 = Ordre quarante et un : aucune lampe face à la mer. Je ne demande pas pourquoi. Je n’ai jamais demandé pourquoi.
story-reedwater-victory-1 = Le phare de Roselière s’éveilla, et toutes les grenouilles du marais se mirent à chanter.
story-reedwater-victory-2 = C’était un bon souverain, autrefois. Puis le prince a pris la mer, et n’est pas revenu. Je n’en sais pas plus.
story-reedwater-victory-3 = Alors il a tort, mais il a aussi du chagrin. En route. Le troisième phare est derrière les dunes.

story-cove-title = La crique des Naufrageurs
story-cove-offer = Le capitaine Grull attire les bateaux sur les rochers avec un faux fanal. Il y a cinq places dans la barque.
story-cove-start-1 = Au bas du marais s’ouvrait une crique pleine d’épaves, où une lampe pendait au pire endroit.
story-cove-start-2 = Encore vous ! On ne peut plus naufrager tranquille ? Si vous êtes blessés, les gars, filez aux forts !
story-cove-start-3 = Un fort soigne celui qui s’y trouve. Ça vaut aussi pour nous, si on arrive les premiers.
story-cove-victory-1 = Assez ! Je décroche la lampe. Et même, mes bateaux ne se mêleront plus de la guerre du Régent.
story-cove-victory-2 = Je m’en souviendrai, capitaine. Et votre sceau offrira une promotion à l’un de nous : il est dans Objet.

story-sunwell-title = Les Sables chantants
story-sunwell-village-1-1 = Les caravanes se guident au phare de Puits-Soleil, comme les navires. Trois sont perdues en ce moment.
story-sunwell-village-1-2 = Bois d’abord. Puis prends ceci, avec les remerciements de l’oasis.
story-sunwell-village-1-3 = Et prends-moi aussi ! Je suis Tansy. Quand je lis tout haut, les choses prennent feu. Avec ou sans armure.
story-sunwell-village-2-1 = Au printemps, j’ai vu un navire au large, un soleil d’or sur son pavillon. Il allait et venait, comme perdu.
story-sunwell-village-2-2 = Tiens, j’économisais pour un chameau. Mais le chameau attendra.
story-sunwell-start-1 = Au sud du marais, la route s’enfonçait sous les Sables chantants, où le vent fredonne tout le jour dans les dunes.
story-sunwell-start-2 = Mon cheval en a jusqu’aux genoux, et il me regarde comme si c’était ma faute.
story-sunwell-start-3 = Le sable nous ralentit tous, surtout les chevaux. Restons groupés, suivons ce qui reste de route, et cap sur l’oasis.
story-sunwell-start-4 = Fais demi-tour, petite gardienne. Le désert est vaste, et j’ai des amis dans son ciel.
story-sunwell-start-5 = Cours, petite gardienne. J’ai toute une armée sur tes talons, et des amis dans le ciel.
story-sunwell-start-6 = Alors ne l’attendons pas. Suivons la route, au sud puis à l’ouest, jusqu’à la porte de la tour.
story-sunwell-start-7 = À la porte, choisis Fuir. J’entrerai la dernière, quand tout le monde sera à l’abri.
story-sunwell-turn-2-1 = Le sable ne gêne pas un héron. Ni les leurs, hélas. Garde nos arcs près de Wren : en vol, une flèche fait trois fois plus mal.
story-sunwell-turn-2-2 = Il y a des coffres dans ces ruines, si on peut y envoyer quelqu’un de rapide. Mais ils sont gardés.
story-sunwell-turn-4-1 = Les oiseaux se taisent. Là-haut, falaises nord.
story-sunwell-turn-4-2 = Quelque chose approche. Que personne ne traîne !
story-sunwell-turn-5-1 = Maintenant, mes faucons ! Fondez sur eux !
story-sunwell-turn-7-1 = Des bateaux sur la rive sud ! Attention, derrière !
story-sunwell-turn-9-1 = Encore dans les sables ? Alors j’arrive, et d’autres me suivent.
story-sunwell-fight-sirocco-1 = Tout ce chemin pour une lampe ? Prends garde. C’est dos au mur que je suis le plus rapide.
story-sunwell-victory-1 = Le phare de Puits-Soleil se leva comme une seconde lune, et trois caravanes perdues rentrèrent avant l’aube.
story-sunwell-victory-2 = L’une d’elles est à ma sœur. Je l’ignorais. Alors, un avertissement gratuit : le général Morrow marche sur Marsaline.
story-sunwell-victory-3 = Marsaline a rallumé son phare ? Alors ils vont avoir besoin de nous. Courons !

story-mirage-title = Le puits qui n’existait pas
story-mirage-offer = Il manque encore une caravane. On l’a vue partir vers un lac qui n’est sur aucune carte.
story-mirage-start-1 = De lac, point. Il y avait une ruine, une file de chameaux assoiffés, et une magicienne qui comptait l’argent des autres.
story-mirage-start-2 = De l’eau, voyageurs ? C’est juste un peu plus loin. C’est toujours juste un peu plus loin.
story-mirage-start-3 = Battons-la, et les autres se rendront. Son feu traverse les armures, alors surveille tes PV.
story-mirage-victory-1 = Le faux lac s’éteignit comme une lampe, et la caravane vit la vraie lumière de Puits-Soleil.
story-mirage-victory-2 = Nous allons à Marsaline, gardienne. S’il te faut une épée là-bas, mon meilleur garde est à toi.

story-saltmere-title = La longue nuit de Marsaline
story-saltmere-village-1-1 = Toute la rue a fait passer un chapeau. Puis un seau, parce que le chapeau était plein.
story-saltmere-village-2-1 = J’ai construit le navire du prince. Un soleil d’or sur son pavillon, et crois-moi, bien trop solide pour couler.
story-saltmere-village-2-2 = Prends ça, pour les flèches. Et surveille le port : il n’y a pas de porte de ce côté.
story-saltmere-village-3-1 = Ce sceau était à mon capitaine. Donne-le à quelqu’un qui l’a mérité.
story-saltmere-start-1 = Les gens de Marsaline avaient vu trois phares renaître, et osé rallumer le leur. Au crépuscule, une armée vint l’éteindre.
story-saltmere-start-2 = Port-Goéland, juste à temps ! Nous avons trois portes, et à peine assez de monde pour deux.
story-saltmere-start-3 = Éteignez cette lampe, et je m’en irai. Vous avez jusqu’à la fin de cette phrase.
story-saltmere-start-4 = Les pêcheurs rentrent avec la marée de l’aube. Le phare restera allumé. Il suffit de tenir dix tours !
story-saltmere-start-5 = Je suis Maud, et je ne quitte pas ma lampe. S’ils m’attrapent, elle s’éteint. Alors, empêchez-les.
story-saltmere-start-6 = Je t’avais promis mon meilleur garde, gardienne. Le voilà, qui surveille le port.
story-saltmere-turn-1-1 = Plaçons-nous aux portes : on y est durs à toucher. Les flèches passent les murs, les nôtres comme les leurs.
story-saltmere-turn-3-1 = En voilà d’autres, sur la route du nord !
story-saltmere-turn-5-1 = Des nageurs dans le port ! Ils nous prennent à revers !
story-saltmere-turn-5-2 = Exactement ce que j’aurais fait. Quelle honte.
story-saltmere-turn-5-3 = Avec les compliments du capitaine Grull ! Prenez tout ce qui n’est pas cloué, les gars, et ensuite les clous !
story-saltmere-turn-5-4 = Aucun homme de Grull parmi eux. Il a tenu parole !
story-saltmere-turn-7-1 = Envoyez la garde. Et que les voltigeurs attaquent par la mer.
story-saltmere-turn-10-1 = Le ciel pâlit. Encore un tour, tout le monde. Un seul !
story-saltmere-fight-morrow-1 = C’est moi qui ai appris au prince à monter à cheval. Ne me parlez pas d’espoir.
story-saltmere-victory-1 = L’aube vint, et avec elle deux cents bateaux de pêche, sous les hourras des marins. L’armée grise baissa ses lances.
story-saltmere-victory-2 = Les pêcheurs ont des nouvelles ! Derrière le récif, ils ont croisé un navire en piteux état, un soleil d’or sur son pavillon.
story-saltmere-victory-3 = Le pavillon du prince. Mais nul ne franchit ce récif sans le phare de la Couronne... Qu’avons-nous fait ?
story-saltmere-victory-4 = Rien d’irréparable, si on se dépêche.

story-vault-title = La cave des gardiens
story-vault-offer = Les vieux gardiens de phare sont enfermés dans la cave de la douane. Quelques-uns d’entre vous pourraient s’y glisser.
story-vault-start-1 = Les gardiens filèrent par la trappe à charbon. Puis le vent la claqua, avec les cinq sauveteurs encore dedans.
story-vault-start-2 = Psst ! Une barque attend au pied de l’escalier, tout au fond. La relève arrive au sixième coup de cloche.
story-vault-start-3 = Ces gardes ne bougeront que si on approche. Les coffres, seulement s’il reste du temps. Je sors la dernière.
story-vault-turn-6-1 = Des bottes dans l’escalier, et des grosses. À la barque !
story-vault-victory-1 = La barque glissa sous le quai, chargée à ras bord.
story-vault-victory-2 = Ma mère est parmi ces gardiens. Nous serons deux à vous rejoindre au phare de la Couronne, ordres ou pas.

story-crown-title = Le phare de la Couronne
story-crown-village-1-1 = J’ai gardé ce phare quarante ans. Chaque nuit, il guettait la mer à mes côtés, jusqu’à ne plus le supporter.
story-crown-village-1-2 = Prends ma pension. Et ménage-le, s’il te laisse faire.
story-crown-start-1 = Au bout de la côte, derrière des douves et trois murailles, se dressait le plus grand des phares. L’orage montait.
story-crown-start-2 = Régent ! Le navire de votre fils est devant le récif ! Laissez-nous allumer la lampe !
story-crown-start-3 = Chaque année, quelqu’un a vu son navire. Chaque année, j’ai gravi ces marches pour regarder. C’est fini. Fermez les portes.
story-crown-start-4 = Alors il va falloir lui montrer. Un dernier phare, les amis.
story-crown-start-5 = Alors il va falloir lui montrer. La moitié par la porte nord, l’autre par la porte sud, et rendez-vous dans la grande salle.
story-crown-start-6 = Chose promise, gardienne. Nous prendrons la porte sud avec toi.
story-crown-turn-1-1 = Deux ponts et deux portes. C’est la dernière boutique du voyage, alors vérifiez vos armes.
story-crown-turn-1-2 = Les gardes des portes ne bougeront pas, quoi qu’on fasse. Les autres viendront à nous. Trop aimables.
story-crown-turn-1-3 = Le Régent attaquera dès qu’on sera près. Son feu porte à deux cases, et aucune armure ne l’arrête.
story-crown-turn-5-1 = Des voltigeurs, hors les murs ! Protégez nos arrières !
story-crown-turn-9-1 = Tous hors du donjon ! Rapportez-moi cette lanterne.
story-crown-turn-9-2 = Cavaliers ! Quittez la salle de la lampe, et rapportez-moi cette lanterne.
story-crown-fight-regent-1 = Sais-tu ce que c’est, de garder une lumière allumée pour quelqu’un qui ne vient jamais ?
story-crown-fight-regent-2 = Oui. C’est le métier de gardienne. On la garde allumée quand même.
story-crown-victory-1 = Le masque de cendre gisait au sol. Il ne cachait qu’un vieil homme fatigué, qui suivit Wren vers l’escalier.

## Devices, as the faults below name them

device-camera = la caméra { $path }
device-screen = l’écran { $path }
device-gpio-chip = la puce GPIO { $path }
device-gpio-pins = les broches GPIO
device-button-pin = la broche du bouton, GPIO{ $pin }
device-buzzer-pin = la broche du buzzer, GPIO{ $pin }
device-buzzer-pwm = le PWM du buzzer
device-speaker = la sortie audio { $name }

## Why a device does not work

fault-not-yet-allowed = Le système doit encore autoriser le groupe { $group } à utiliser { $device }
fault-not-allowed = Pas le droit d’utiliser { $device } : ajoute cet utilisateur au groupe { $group }
fault-busy = Un autre programme utilise { $device } : ferme-le
fault-missing = Impossible de trouver { $device } : vérifie le câble
fault-other = Impossible d’utiliser { $device } : { $error }
fault-crashed = Le code de la partie « { $part } » a planté : { $error }
camera-none = Aucune caméra : branches-en une, ou vérifie son câble
camera-needs-window = La caméra est réglée sur "simulated", qui demande une fenêtre
camera-silent = La caméra n’envoie pas d’images : vérifie son câble et l’alimentation
camera-unusable = { $path } ({ $driver }) ne donne pas d’image utilisable : règle device sur "auto", ou sur "pi" pour un module caméra Pi
camera-or-tray = { $fault }. Ou utilise les cartes ci-dessous.
module-needs-program = { $program } est introuvable : installe rpicam-apps-lite
module-needs-pi-image = Un module caméra Pi demande l’image pi : flashe-la, ou prends une caméra USB
module-cannot-run = Impossible de lancer { $program } : { $error }
module-busy = Un autre programme utilise le module caméra : ferme-le
module-stopped = { $program } s’est arrêté : { $reason }
screen-none = Aucun écran : branches-en un
screen-not-a-framebuffer = Impossible d’utiliser l’écran { $path } comme framebuffer : { $error }
screen-too-small = Impossible d’utiliser l’écran { $path } : sa mémoire est plus petite que son image
screen-gone = L’écran { $path } a changé ou disparu
gpio-no-header = Pas de connecteur Pi pour le bouton et le buzzer : règle [gpio] chip, ou mets les broches sur none
gpio-no-such-chip = Pas de puce GPIO « { $chip } » : cette machine a { $chips }
gpio-no-such-line = GPIO{ $pin } n’existe pas : { $chip } a { $lines } lignes
button-stuck = Le bouton sur GPIO{ $pin } reste enfoncé : relâche-le, ou vérifie ses fils
button-unreadable = Impossible de lire le bouton sur GPIO{ $pin } : { $error }
buzzer-cannot-switch = Impossible de commander le buzzer : { $error }
buzzer-awaits-pwm = En attente du pilote PWM du buzzer
buzzer-needs-setup = Un buzzer passif demande le PWM : lance sudo spellbox-setup, puis redémarre
buzzer-needs-restart = Un buzzer passif demande le PWM : éteins et rallume encore une fois la console
buzzer-needs-pi-image = Un buzzer passif demande l’image pi : flashe-la, ou prends un buzzer actif
speaker-none = Aucune sortie audio : allume la télé, ou branche une enceinte
box-low-voltage = L’alimentation est trop faible, ce qui gêne la caméra : prends-en une plus forte
box-too-hot = La console a trop chaud et ralentit : donne-lui de l’air
gpio-taken = Autre chose utilise { $device }. Ferme ce programme ; si c’est un écran tactile, mets le fil sur GPIO{ $free } et indique-le dans les réglages
speaker-stalled = La sortie audio { $name } ne joue plus
speaker-shares-pwm = La prise casque ne marche pas avec un buzzer passif : utilise le HDMI, une enceinte USB ou un buzzer actif

## Files that people type

file-misnamed = { $path } n’est pas lu : son nom finit par .{ $ending }, que Windows et macOS masquent. Renomme-le { $meant }.
file-missing = { $path } n’existe pas : { $cause }
file-unreadable = impossible de lire { $path }
file-too-large = { $path } est trop gros : la limite est de { $bytes } octets
file-not-text = { $path } n’est pas un fichier texte : enregistre-le en texte brut (UTF-8)

## Mistakes in the settings. Keys, and values in straight quotes, are typed as they stand in every language.

settings-unusable = { $problem }. Tous les réglages sont à leur valeur par défaut.
settings-mistake = { $file }, ligne { $line } : { $cause }
settings-not-toml = ligne illisible : écris nom = "valeur", une seule fois par réglage ({ $cause })
settings-newer = la version { $version } demande un Spellbox plus récent ; celui-ci utilise les réglages qu’il connaît
setting-repeated = { $name } est déjà défini à la ligne { $line }
setting-unknown = { $name } n’est pas un réglage : voulais-tu dire { $key } ?
    .in-section = { $name } n’est pas un réglage : voulais-tu dire { $key } sous [{ $section }] ?
setting-takes-version = version ne peut pas valoir { $value } : écris { $version }
setting-takes-game-language = { $name } ne peut pas valoir { $value } : écris "auto", "en", "fr", "zh-TW" ou le code d’un fichier du dossier "languages"
setting-takes-game-pace = { $name } ne peut pas valoir { $value } : écris "normal", "relaxed" ou "untimed"
setting-takes-game-sitting-minutes = { $name } ne peut pas valoir { $value } : écris un nombre entier de minutes jusqu’à 600, ou 0 pour ne pas limiter
setting-takes-switch = { $name } ne peut pas valoir { $value } : écris true ou false
setting-takes-camera-device = { $name } ne peut pas valoir { $value } : écris "auto", "usb", "pi", "simulated" ou un chemin comme "/dev/video0"
setting-takes-camera-size = { $name } ne peut pas valoir { $value } : écris une taille de "320x240" à "1920x1080"
setting-takes-camera-rotation = { $name } ne peut pas valoir { $value } : écris 0, 90, 180 ou 270
setting-takes-camera-faces = { $name } ne peut pas valoir { $value } : écris "table" ou "player"
setting-takes-camera-flicker = { $name } ne peut pas valoir { $value } : écris 50, 60 ou "auto"
setting-takes-camera-lens-position = { $name } ne peut pas valoir { $value } : écris un nombre de 0 à 20, ou "auto"
setting-takes-screen-device = { $name } ne peut pas valoir { $value } : écris "auto", "window" ou un chemin comme "/dev/fb0"
setting-takes-screen-rotation = { $name } ne peut pas valoir { $value } : écris 0, 90, 180, 270 ou "auto"
setting-takes-screen-margin = { $name } ne peut pas valoir { $value } : écris un pourcentage entier de 0 à 15, ou "auto"
setting-takes-gpio-chip = { $name } ne peut pas valoir { $value } : écris "auto", le nom d’une puce ou un chemin comme "/dev/gpiochip0"
setting-takes-pin = { $name } ne peut pas valoir { $value } : écris un numéro GPIO comme 17 ou "GPIO17", ou bien "none"
setting-takes-button-wired-to = { $name } ne peut pas valoir { $value } : écris "ground" ou "3v3"
setting-takes-buzzer-kind = { $name } ne peut pas valoir { $value } : écris "auto", "active" ou "passive"
setting-takes-sound-device = { $name } ne peut pas valoir { $value } : écris "auto", "hdmi", "headphones", "usb", "none" ou un nom ALSA comme "plughw:1"
setting-takes-volume = { $name } ne peut pas valoir { $value } : écris un nombre entier de 0 à 100
wiring-no-such-pin = { $name } ne peut pas valoir { $pin } : écris son numéro GPIO, de 0 à 27, pas sa place sur le connecteur
wiring-shared-pin = le bouton et le buzzer sont tous deux sur GPIO{ $pin } : déplaces-en un. Le buzzer est coupé
wiring-no-tones = un buzzer passif ne peut pas jouer sur GPIO{ $pin } : mets-le sur GPIO12, 13, 18 ou 19

## Saves

save-unreadable = Impossible de lire { $path } : { $error }. Le fichier reste tel quel.
save-newer = { $path } vient d’un Spellbox plus récent. Il reste tel quel ; rien n’est sauvegardé.
save-set-aside = Une sauvegarde endommagée a été mise de côté sous le nom { $path }.
save-recovered = Les sauvegardes ont été reprises de leur copie de secours.
save-not-imported = { $path } est illisible. Il reste tel quel, et les autres sauvegardes sont reprises.
save-unclaimed = La console ignore à qui sont certaines parties. Attribue-les dans Réglages, Joueurs, Sans joueur.
save-failed = Impossible d’écrire { $path } : { $error }. Le jeu continue sans sauvegarde.
save-folder-in-use = Un autre Spellbox utilise les sauvegardes de { $path }. Celui-ci continue sans sauvegarder.

## The USB stick's menu

stick-menu = Clé USB
    .text = Le jeu attend. Quand tu as fini, retire la clé USB.
    .back-up = Copier les sauvegardes
    .restore = Restaurer les sauvegardes
    .report = Créer un rapport
    .update = Mettre le jeu à jour
    .play-on = Continuer à jouer
stick-update = Mettre le jeu à jour ?
    .text = Cette clé contient la version { $version }. Le jeu redémarrera. Records et sauvegardes sont gardés.
    .older-heading = Revenir à un jeu plus ancien ?
    .older = Cette clé contient la version { $version }, plus ancienne que celle de la console. Le jeu redémarrera. Records et sauvegardes sont gardés.
    .cannot-read-saves = Cette clé contient la version { $version }, plus ancienne, qui ne peut pas lire tes sauvegardes. Elles sont gardées, mais rien ne sera sauvegardé avant une nouvelle mise à jour.
    .later = Plus tard
    .yes = Oui, mettre à jour
    .never = Non, ne plus demander
stick-backups = Restaurer quelle copie ?
    .text = La plus récente est en premier.
    .none = Il n’y a pas de sauvegardes sur cette clé.
    .undo = Annuler la restauration
    .files = { $count ->
        [one] { $count } fichier
       *[other] { $count } fichiers
    }
    .earlier = Annuler { $count } restaurations
    .refused = inutilisable
    .database = C’est une base de données, que la console n’ouvre jamais depuis une clé. Fais-en une copie avec la commande « spellbox backup ».
    .newer = Cette copie vient d’un Spellbox plus récent. Mets d’abord la console à jour.
    .too-large = Ce dossier dépasse ce qu’une copie peut contenir : { $files } sauvegardes, ou { $mebibytes } Mio.
stick-restore = Restaurer cette copie ?
    .text = Elle remplace toutes les sauvegardes de la console, et la partie en cours s’arrête. Tu pourras annuler.
    .damaged = { $count ->
        [one] Un fichier endommagé est ignoré : { $names }.
       *[other] { $count } fichiers endommagés sont ignorés : { $names }.
    } Le reste remplace les sauvegardes de la console, et la partie en cours s’arrête. Tu pourras annuler.
    .no = Non
    .yes = Oui, restaurer
stick-report = Créer un rapport
    .text = Il aide à réparer une panne. Les images sont les dernières secondes de la caméra : on y voit qui était devant.
    .plain = Sans images
    .with-pictures = Avec images
stick-working = Un instant
    .text = Laisse la clé USB branchée.
    .filming = Laisse la clé USB branchée. Si la caméra est là, montre-lui maintenant ce qui ne va pas.
stick-done = Terminé
stick-failed = Ça n’a pas marché
stick-back = Retour
stick-ok = OK
stick-resuming = Le jeu reprend dans { $seconds }
stick-backed-up = { $count ->
        [one] { $count } fichier copié
       *[other] { $count } fichiers copiés
    } dans { $folder }. Tu peux retirer la clé USB.
stick-changed = La clé a été retirée, ou n’est plus lisible. Rien n’a changé.
stick-checked = Vérifiés : { $count }. Avec des erreurs : { $faulty }. À côté de chacun, sur la clé, il y a son check.txt et ses cartes à imprimer.
stick-nothing-to-check = Cette clé n’a rien dans un dossier nommé campaigns, trials ou languages.
stick-check-row = Vérifier mes fichiers, faire les cartes
stick-too-many-saves = Il y a trop de sauvegardes pour une copie. Oublie des joueurs retirés dans les Réglages.
stick-nothing-to-back-up = Il n’y a pas encore de sauvegardes sur la console.
stick-needs-key = Il faut la clé des parents : montre-la à la caméra, puis refais ce choix dans les deux minutes.
stick-restored = Les sauvegardes sont restaurées. Les réglages suivront au prochain démarrage.
stick-reported = { $pictures ->
        [0] Le rapport est dans { $folder }, sans images.
        [one] Le rapport est dans { $folder }, avec 1 image.
       *[other] Le rapport est dans { $folder }, avec { $pictures } images.
    } Tu peux retirer la clé USB.
stick-updating = Le jeu va redémarrer. Laisse la clé USB jusqu’à son retour.
stick-update-refused = La console ne proposera plus cette mise à jour. Elle reste dans ce menu.
stick-full = La clé USB est pleine. Fais de la place, ou prends-en une autre.
stick-read-only = Impossible d’écrire sur la clé USB. Déverrouille-la, ou prends-en une autre.
stick-fault = La clé USB est retirée ou défectueuse : { $error }. La console n’a pas changé.
stick-box-fault = Les sauvegardes de la console sont inutilisables : { $error }. Rien n’a changé.
stick-cannot-answer = Impossible de prévenir le système : { $error }.

## What the card image's system has to say

system-update-done = Le jeu est passé à la version { $detail }.
system-update-older = Le jeu est passé à la version { $detail }, plus ancienne que la précédente.
system-update-removed = La mise à jour est retirée : voici le jeu d’origine, version { $detail }.
system-update-foreign = { $detail } est refusé : il contient d’autres fichiers que ceux du jeu. Le jeu n’a pas changé.
system-update-too-old = { $detail } est une version plus ancienne, faite pour un ancien système. Le jeu n’a pas changé.
system-update-saves-waiting = Les sauvegardes d’avant la mise à jour sont gardées, mais n’ont pas pu être remises. Redémarre.
system-update-damaged = { $detail } est endommagé, incomplet ou n’est pas une mise à jour. Recopie-le. Le jeu n’a pas changé.
system-update-unfit = { $detail } demande un système plus récent : copie les sauvegardes, flashe la nouvelle image, puis restaure.
system-update-wrong-processor = { $detail } est une mise à jour pour un autre type d’ordinateur. Le jeu n’a pas changé.
system-update-failed = La version { $detail } n’a pas démarré : l’ancien jeu est de retour.
system-update-interrupted = Le courant a été coupé pendant la mise à jour : voici l’ancien jeu. Redémarre pour réessayer.
system-update-no-room = Mise à jour impossible : la carte SD est pleine ou usée. Le jeu n’a pas changé.
system-update-lost = La mise à jour était endommagée : voici le jeu d’origine de la carte SD.
system-data-repaired = La zone des sauvegardes de la carte SD a été réparée. Vérifie tes sauvegardes.
system-data-reset = La zone des sauvegardes, irréparable, a été mise de côté. Restaure une copie depuis une clé USB.
system-data-unsaved = Impossible d’écrire sur la carte SD. Le jeu continue sans sauvegarde.
system-stick-unreadable = Cette clé USB est illisible. Formate-la en FAT ou exFAT.
system-report-written = Le rapport est sur la clé USB, dans report.txt.
system-restart-needed = Éteins et rallume encore une fois la console, pour les nouveaux réglages du buzzer.
system-unknown = Message du système : { $id } { $detail }

## Printed cards

print-title = Cartes Spellbox
print-name = Spellbox
print-cards-note = Spellbox. Imprime à 100 % (taille réelle), sans « ajuster », sur papier mat ou cartonné. Coupe sur les traits fins.
print-backs-note = Spellbox. Imprime ceci au dos d’une feuille de sorts, et coupe côté face. Un écart de 2 mm ne gêne pas.
print-ruler = À 100 %, ce trait mesure { $mm } mm.
print-glue = Colle

card-cost = { $mana } mana
card-amount = { $amount }
card-your-spell = Ton sort
card-how-to-draw =
    Trace une grande forme.
    Si tu veux, ajoutes-en
    une petite dedans.
card-draw-steps =
    Trace une grande forme.
    Ajoutes-en une petite.
card-my-face = Mon portrait
card-my-name = Mon prénom
card-key = Clé des parents
card-order-follow = Suivez-moi !
card-order-hold = Halte !

## The printed guide, mat and box

guide-button = Le bouton
guide-tap = Appuie : choisir
guide-hold = Maintiens : retour
guide-long-hold = Maintiens 6 s : éteindre
guide-elements = Les éléments
guide-beats = bat
guide-turn = En Quête, tourne ta carte : le haut compte.

mat-note = Moitié du tapis. Imprime à 100 % et découpe. Scotche la moitié dorée à gauche de la violette, les deux flèches vers le fond.
mat-sun = Joueur 1
mat-moon = Joueur 2
mat-far-side = Vers le fond
mat-near-side = Assieds-toi de ce côté
mat-card-here = Pose ta carte ici

box-note = L’étui. Imprime à 100 % sur papier cartonné. Coupe le trait plein, marque et plie les pointillés, colle la bande blanche dedans, rentre les rabats.
box-back = Montre une carte. Lance un sort !
box-foot = Deux paquets, les joueurs, les héros et la clé

## The printed stand

stand-title = Le support de caméra
stand-untried = Personne ne l’a encore construit : ses cotes sont calculées.
stand-note = Le support. Imprime à 100 % et colle sur du carton ondulé. Un adulte coupe les traits noirs, puis marque et plie les pointillés bleus.
stand-tile = Tour, feuille { $sheet } sur 4. Coupe au trait gris et scotche.
stand-tower = Tour
stand-arm = Bras
stand-pod = Pupitre
stand-foot = Plie vers l’extérieur, colle au socle
stand-arm-here = Le bras se colle derrière
stand-fold-up = Relève
stand-glue-behind = Colle le dos de ceci dans la tour
stand-camera = Découpe le carré pour un module caméra, ou le rond pour une webcam. Scotche la caméra dessus, vers le bas.
stand-pi = Attache ou visse le Raspberry Pi ici, sur des entretoises. Un Zero va sur les deux colonnes de trous les plus proches.
stand-button = Bouton, 30 mm
stand-buzzer = Buzzer
stand-wires = Fils
stand-step-tower = Dans du carton ondulé de { $board } mm, découpe un socle de { $width } sur { $depth } mm, la tour, le bras et le pupitre, cannelures dans la longueur. Plie les côtés de la tour en arrière. Colle ses pieds au fond du socle, au milieu.
stand-step-arm = Relève les bords du bras. Pose-le sur la façade de la tour, son trait gris à l’aplomb. Colle ses bords entre les côtés de la tour, et tiens-les avec des pinces à linge.
stand-step-wire = Scotche la caméra sur son trou (nappe de 50 cm pour un module). Fixe le Pi sur le côté de la tour. Plie le pupitre et scotche ses coins. Monte et branche le bouton et le buzzer, puis colle le pupitre près de la tour.
stand-step-mat =
    Colle le tapis à { $gap } mm devant la tour, les flèches vers elle.
    Dans Réglages, choisis « Sens » et vérifie la hauteur.
stand-height = L’objectif est à { $height } mm au-dessus du tapis.
stand-view = { $camera } : champ de { $width } sur { $depth } mm, à { $clear } mm de la tour.
stand-steady = Avec une caméra de { $grams } g, le support ne bascule qu’à { $degrees }°.
