## Reporting a name or a game to whoever runs the server

report-player = Signaler un joueur
report-title = Faire un signalement
report-about = Il est envoyé à l’administrateur du site. Le joueur n’en est pas informé.
report-who = Qui
report-choose = Choisir…
report-whole-game = Toute la partie
report-placed = { $place }. { $name }
report-reason = Motif
report-reason-name = Nom offensant ou spam
report-reason-cheating = Triche
report-reason-stalling = Jeu qui traîne, ou antijeu
report-reason-other = Autre chose
report-send = Envoyer
report-sent = Merci. Votre signalement a été envoyé.
report-done = Terminé

## On a list, to a player whom it leaves out

unranked =
    { $why ->
        [banned] L’administrateur du site a prononcé votre exclusion : vous ne figurez sur aucune liste publique.
        [program] Vous avez déclaré être un bot : vous ne figurez dans aucun classement.
       *[hidden] { refusal-hidden }
    }
