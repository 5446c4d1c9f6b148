### The words that only the site has. The rest are the page's, in web/en.ftl.

## Downloads and faults. $cause is a technical text, which is often the browser's own.

site-dismiss = Dismiss
site-cannot-load =
    { $trouble ->
        [failed] Damson could not be loaded (its module did not download). Reload the page to try again.
        [damaged] Damson could not be loaded (its module did not download whole). Reload the page to try again.
       *[other] Damson could not be loaded ({ $cause }). Reload the page to try again.
    }
# The network is the computer player's neural network.
site-network-missing =
    { $trouble ->
        [failed] The computer is weaker for now, because its network did not download. It tries again at each move.
        [damaged] The computer is weaker for now, because its network did not download whole. It tries again at each move.
        [slow] The computer is weaker for now, because its network is slow to download. It tries again at each move.
       *[other] The computer is weaker for now, because { $cause }. It tries again at each move.
    }
site-puzzles-missing = The puzzles did not download. Check your connection, and try again.
# A $cause.
site-no-worker = no worker started
site-fault-game-back = Damson had a fault, and has started again. Your game is back as it was stored. The fault: { $cause }
site-fault-game-shelved = Damson had a fault, and has started again. Your game is in My games. The fault: { $cause }
site-cannot-recover = Damson cannot start because of a fault. Your stored games are untouched. The fault: { $cause }
site-engine-restarted = The computer had a fault, and has started again. The fault: { $cause }
site-engine-stopped = The computer had a fault, and cannot go on until the page is reloaded. The fault: { $cause }
site-not-done = That was not done, because of a fault.

## Another tab

site-elsewhere-title = Damson is open in another tab
site-elsewhere-note = Your games go on there. One tab plays at a time, so that neither overwrites the other.
site-elsewhere-unsaved = This tab has moves that could not be stored. Play here to keep them.
site-elsewhere-refusal = Damson is open in another tab.
site-play-here = Play here

## The browser's storage

site-storage-problem =
    { $error ->
        [QuotaExceededError] The browser's storage is full, so new moves are kept only while this tab is open. Export all, in My games, saves them to a file.
        [VersionError] Your games were stored by a newer Damson, so new moves are kept only while this tab is open. Export all, in My games, saves them to a file.
       *[other] The browser does not let Damson store anything, so new moves are kept only while this tab is open. Export all, in My games, saves them to a file.
    }
site-storage-back = Your stored games can be read again. What you have just played is in My games.
site-reminder = This browser may delete your games.
site-reminder-backup = Save a backup
    .title = Export all your games and training to a file
site-reminder-later = Not now
