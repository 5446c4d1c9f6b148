/**
 * The data that the server sends. A square is `row * width + column`, counted from the top left as
 * the first mover sees it. A side is 0 for the first mover and 1 for the other.
 *
 * @typedef {{side: number, kind: number}} Piece
 * @typedef {Piece & {square: number}} Placed
 * @typedef {{from: number, to: number, piece: Piece, removed: number[], changed: Placed[]}} Hop
 *   The `changed` pieces stay, as another kind.
 * @typedef {{path: number[], label: string, hops: Hop[]}} Move
 * @typedef {{name: string, radius: number, mark: string | null, letter: string}} Look
 *   `radius` is a share of a square's width.
 * @typedef {{name: string, dark: boolean, number: number | null}} SquareFacts
 *
 * @typedef {object} Profile
 * @property {string} game
 * @property {string} rules
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {string[]} articles
 * @property {string | null} caveat
 * @property {{name: string, colour: string}[]} sides
 * @property {Look[]} looks
 * @property {SquareFacts[]} squares
 * @property {string[]} columns
 * @property {boolean} numbered Whether moves are written in square numbers.
 * @property {"diagonal" | "straight" | "both" | null} lines Along which a game of jumps captures.
 * @property {"outlast" | "giveAway" | "crown"} goal
 *
 * @typedef {{profile: Profile, pieces: Placed[], turn: number, text: string}} Position
 * @typedef {Position & {moves: Move[]}} Proposal A position that the server has checked.
 * @typedef {object} Setup What to start a game from.
 * @property {string} game
 * @property {string} rules
 * @property {number[] | null} size
 * @property {string | null} position
 *
 * @typedef {object} RuleSet
 * @property {string} name
 * @property {string} summary
 * @property {number[]} size
 * @property {boolean} hasOneSize
 * @property {boolean} isCommon
 * @property {string[] | null} switchedOn The house rules that it has, if they can change it.
 * @typedef {{name: string, summary: string, needs: string | null}} Switch A house rule.
 * @typedef {object} Game
 *   Its boards are square with one of `sides`, or have any even width and height in `range`.
 * @property {string} name
 * @property {number[]} sides
 * @property {number[] | null} range
 * @property {RuleSet[]} ruleSets
 * @property {Switch[]} switches
 * @property {boolean} drawn Whether it ends with an HTML file of its last position.
 *
 * @typedef {object} TreeNode A position, and the move that led to it.
 * @property {number} id
 * @property {number | null} parent
 * @property {number[]} children
 * @property {string} label
 * @property {string} number
 * @property {boolean} isReply Whether it is the second move with that number.
 * @property {number} side
 * @property {string | null} time What the move left on its player's clock.
 * @property {string} marks
 * @property {string} before The comments that come before the move.
 * @property {string} comment
 * @property {boolean} removes Whether the move captures or explodes.
 * @property {string} lesson What the review says of the move.
 *
 * @typedef {{score: string, chances: number, path: number[], moves: string[]}} Line
 *   Scores and chances are the first mover's.
 * @typedef {{depth: number, lines: Line[]}} Analysis
 * @typedef {object} Remark
 * @property {number} node
 * @property {number} chances
 * @property {string} score
 * @property {string | null} fault
 * @property {string} mark
 * @property {string} words
 * @typedef {{start: number, remarks: Remark[], length: number, running: boolean}} Review
 * @typedef {{winner: number | null, verdict: string, reason: string}} Outcome
 *
 * @typedef {{wins: number[], draws: number}} Series The score of rematches, by side.
 *
 * @typedef {object} ClockState The times to show, in milliseconds, as the state was made.
 * @property {(number | null)[]} left
 * @property {number | null} running The side whose time is running.
 * @property {boolean} paused
 * @property {boolean} live Whether it is a game in play, rather than a record's times.
 * @property {number} low The time under which a player is warned.
 * @property {{text: string, base: number, increment: number} | null} control
 *
 * @typedef {object} Training How the exercise on the board stands.
 * @property {string} title
 * @property {string} task
 * @property {string} headline
 * @property {string} detail
 * @property {string} tone "plain", "right" or "wrong".
 * @property {number[]} hint The piece to move, or its whole path.
 * @property {boolean} busy
 * @property {boolean} mayRetry
 * @property {boolean} mayReveal
 * @property {string | null} standing The player's rating.
 * @property {string | null} warning
 * @property {string | null} farewell Why there are no more.
 *
 * @typedef {object} State
 * @property {number} run Differs each time that the server starts.
 * @property {number} revision
 * @property {number} serial Differs for each game of a run.
 * @property {boolean} fresh Whether the player has yet to choose a game.
 * @property {Game[]} games
 * @property {Position} position
 * @property {string | null} start The start position, unless it is the usual one.
 * @property {TreeNode[]} tree All the nodes, or those that have changed since `treeBase`.
 * @property {string} treeVersion
 * @property {string | null} treeBase
 * @property {number} node The position on the board.
 * @property {number} live The position that the game has reached.
 * @property {Move | null} last
 * @property {Move[]} moves
 * @property {string | null} duty
 * @property {string | null} locked Why the board takes no move now.
 * @property {Outcome | null} outcome Of the position on the board.
 * @property {Outcome | null} result Of the game itself.
 * @property {boolean} studied Whether the user has played nothing of it.
 * @property {boolean} over Whether the game itself has ended.
 * @property {{label: string, counts: number[]}} totals
 * @property {(string | null)[]} names
 * @property {boolean[]} computer
 * @property {number} level
 * @property {ClockState | null} clock
 * @property {string[]} timeControls The usual ones.
 * @property {boolean} thinking
 * @property {boolean} analysing
 * @property {boolean} flipped
 * @property {number | null} offer
 * @property {boolean} mayClaim
 * @property {boolean} mayUndo
 * @property {boolean} mayRedo
 * @property {boolean} mayRevert Whether a change to the tree can be undone.
 * @property {boolean} mayPrune Whether the board shows a variation.
 * @property {Series | null} series
 * @property {string[]} people The names that are remembered.
 * @property {string | null} picture The path of the game's HTML file.
 * @property {string | null} fault Why an opened game stops short.
 * @property {string | null} warning What is doubtful in an opened game's record.
 * @property {string | null} file The game's id in My games.
 * @property {string} about The event and date of a record.
 * @property {{path: number[] | null, words: string} | null} advice A hint or an answer.
 * @property {Analysis | null} analysis
 * @property {Review | null} review
 * @property {Training | null} training
 * @property {string | null} previous The title of the game before this one.
 * @property {string | null} problem A file that could not be written.
 * @property {boolean} unsaved Whether there are games that no file holds.
 * @property {Shared} [shared] Only in a game between devices.
 *
 * @typedef {{side: number, wish: "draw" | "undo" | "swap" | "same"}} Offer
 * @typedef {object} Shared
 * @property {number | null} seat The side that this page plays.
 * @property {number | null} invited The side that it may take.
 * @property {number} turn The side to move in the game itself.
 * @property {boolean} waiting Whether the game cannot begin for want of a player.
 * @property {boolean} held Whether the clock waits for a player who is yet to come back.
 * @property {boolean[]} taken
 * @property {boolean[]} present
 * @property {number} watchers
 * @property {Offer | null} proposal What awaits an answer.
 * @property {Offer | null} declined
 * @property {number | null} round The earlier game that is on the board.
 * @property {EarlierGame[]} earlier
 * @typedef {{round: number, names: string[], winner: number | null}} EarlierGame
 * @typedef {object} SharedGame A line of the host's list.
 * @property {number} number
 * @property {string} title
 * @property {string | null} clock
 * @property {number} moves
 * @property {string | null} verdict
 * @property {number} round The number of rematches.
 * @property {Series | null} series
 * @property {string[]} colours
 * @property {(string | null)[]} names
 * @property {boolean[]} taken
 * @property {boolean[]} present
 * @property {number} watchers
 * @property {(string | null)[]} links For each side but the host's, and then for watchers.
 * @typedef {{games: SharedGame[], reachable: boolean}} SharedGames
 * @typedef {{width: number, path: string}} QrCode
 *
 * @typedef {{index: number, title: string, about: string, error: string | null}} Entry
 * @typedef {object} KeptGame
 * @property {string} id
 * @property {string} game
 * @property {string} rules
 * @property {string} size
 * @property {string} date
 * @property {string[]} players
 * @property {string} result
 * @typedef {{total: number, matching: number}} Counts
 * @typedef {Counts & {entries: Entry[]}} CollectionPage
 * @typedef {Counts & {games: KeptGame[]}} LibraryPage
 * @typedef {object} Imported
 * @property {number} added
 * @property {number} known
 * @property {number} faulty
 * @property {string | null} fault
 * @property {number} doubtful The games that were taken with a warning.
 * @property {string | null} warning The first of those.
 * @property {number} progress The rule sets whose progress in training came with the games.
 * @typedef {{opened: boolean}} Upload Whether it held one game, which is now on the board.
 *
 * @typedef {{wins: number[], draws: number, unfinished: number}} Results
 * @typedef {object} Findings What the explorer knows of a position.
 * @property {Results} results
 * @property {{label: string, path: number[], results: Results}[]} moves
 * @property {{players: string, details: string}[]} games
 * @property {{label: string, games: number, isShown: boolean, setup: Setup}[]} kinds
 *   The rules and boards that the source has games of.
 * @property {string | null} problem
 * @typedef {{found: Findings | null, indexing: number | null}} Explored
 * @typedef {object} SourceList
 * @property {boolean} hasOpened
 * @property {boolean} mayAdd
 * @property {string[]} added
 * @property {string | null} problem
 * @typedef {{source: string, player: string, side: number | null, count: number}} Question
 *
 * @typedef {{filter: string, from: number, count: number}} PageQuery
 * @typedef {{do: string} & Record<string, unknown>} Action
 * @typedef {(action: Action) => Promise<boolean>} Act Says whether the action was carried out.
 */

/**
 * What carries the page's requests: HTTP, or messages to a worker. It throws if nothing answers.
 * @typedef {{request: (route: string, options: RequestInit) => Promise<Response>}} Transport
 */

/**
 * @typedef {{setup: Setup, clock: string | null, side: number, names: string[]}} Choices
 * @typedef {object} Opponent One of the new-game screen.
 * @property {string} name
 * @property {number} people How many play at this screen.
 * @property {HTMLElement} [field] Shown for this opponent alone.
 * @property {(choices: Choices) => Promise<void>} [start] For a game that is not on this board.
 */

export {};
