---@meta _
-- The contract between puzzles and tools. Every puzzle comes from a definition (see gridwit.puzzle.define), which is
-- compiled into a game for each set of rules. Tools see only the game. Internal.

---@alias gridwit.Instance gridwit.Board|gridwit.List|gridwit.Record

---Why data was refused or a request not met; or what an order for the answer "max" found.
---@class gridwit.Detail
---@field code? "input"|"limit"|"unmet"|"io"
---@field line? integer In the text.
---@field column? integer In the text.
---@field field? string In a record, such as "tests[2].board".
---@field row? integer On the board, or an item of a list.
---@field col? integer On the board.
---@field midway? true Of "io": the path was good, but writing failed, as on a full disk.
---@field closest? integer Of an unmet request: the nearest answer reached.
---@field instance? gridwit.Instance Of an unmet request: the instance with that answer.
---@field answer? number Of "max": the instance's.
---@field proven? boolean Of "max": whether no instance of its size, under the same options, has a greater one.

---@class gridwit.Key
---@field name string
---@field about? string One line, for `gridwit list`.
---@field choices? string[] Short for a check that allows just these.
---@field check? gridwit.Check By default, a value must have the type of the default.
---@field default? any

---What a puzzle shares with its variants.
---@class gridwit.Family
---@field name string
---@field keys gridwit.Key[] Besides those that every puzzle has.
---@field definition gridwit.Definition
---@field for_rules? fun(rules: table<string, any>): table The rest of it. Raises misuse for rules with no meaning.

---A game may assume that an instance is of its input's kind and admitted, except in `admit`, `solve` and `trial`.
---@class gridwit.Game
---@field about? string
---@field legend gridwit.Legend
---@field outcome? string|fun(result: gridwit.Result): string? As in its definition.
---@field judge gridwit.Judge
---@field input gridwit.Input
---@field admit gridwit.Admit The message leaves out the place: see the detail.
---@field solve fun(instance: any, options?: gridwit.SolveOptions): gridwit.Result?, string?, gridwit.Detail?
---@field solve_all? fun(instances: any[], options: gridwit.SolveOptions): table[] Results, or `{ message, detail }`.
---@field hint? fun(state: any, options: gridwit.SolveOptions): gridwit.Result?, string?, gridwit.Detail? With moves.
---@field survey? fun(instance: any, plan: gridwit.SurveyPlan): gridwit.Survey?, string|number, gridwit.Detail?
---@field result_type? table The metatable of its results, which gridwit.puzzle.results gives every game.
---@field play gridwit.Play
---@field draw fun(frame: gridwit.Frame): gridwit.Picture[] One picture for each phase of the move; at least one.
---@field styles gridwit.Style[] The first is the default.
---@field target_answer? fun(random: gridwit.Random, request: gridwit.Request): any See gridwit.cases.generate.
---@field mutate? fun(random: gridwit.Random, instance: any, request: gridwit.Request): any See gridwit.cases.climb.
---@field effort? fun(rows: integer, cols: integer): number A fixed guess at a solve's microseconds.
---@field setup number Likewise, what each use of an instance takes besides. Generator 1 did not count it.
---@field ceiling? number No answer is greater.
---@field trial? gridwit.Attempt If some solves take far more than `effort` says.
---@field shrink? fun(plain: table): fun(): any Candidates that only this game's shrinking can think of.
---@field edge_cases fun(): any[] Instances or their tables. Tools skip any that are not legal.
---@field mistakes fun(): gridwit.Mistake[] Those that mean something under the rules in force.

---What one way of solving gives a game: those of its fields that have these names, and a little more. Its instances are
---well formed, and it must give `solve`, `trial`, `play` and `draw`. A definition's `solver` is one too: there `core`
---gives the solving its defaults and checks the instances, and `trial` is optional.
---@class gridwit.Method
---@field core? gridwit.Solver
---@field size? integer[] Of a `solver`: the `{ rows, cols }` to make if the format and limits allow.
---@field space? fun(state: any): gridwit.CoreSpace Every move from a first state, if the answer is the least cost.
---@field unplayable? fun(instance: any): string? Why playing this admitted instance would raise. It is then not legal.
---@field scrambled? fun(random: gridwit.Random, request: gridwit.Request): any One some moves from a solved one.
---@field [string] any

---@class gridwit.Play
---@field start fun(instance: any): any The first state. Later changes to the instance must not reach it.
---@field is_state fun(value: any): boolean
---@field admit_state? gridwit.Admit If a state is a board, and play can pass what `admit` allows.
---@field moves fun(state: any): string[]
---@field step fun(state: any, move: string): any, any The next state and events; or nil and why not.
---@field direct? gridwit.DirectPlay
---@field title? fun(move: string): string? A move as a heading, if its name is a code; nothing if it says nothing.
---@field referee fun(instance: any): gridwit.Referee
---@field proof? "replay"|"none" If results have no solution: whether play takes each state's only move, or no moves do.

---A short cut for play by hand, which the verbs try first. Each function takes the user's arguments unchecked, and
---returns nil unless all is well, so that the usual path can say what is wrong.
---@class gridwit.DirectPlay
---@field moves fun(state: any): string[]?
---@field apply fun(state: any, move: any): any The next state, with no events.

---As `solve`, but stopped after so many microseconds of work, counted alike on every machine. It also gives a fixed
---guess at the microseconds that it took beyond `effort`.
---@alias gridwit.Attempt fun(instance: any, options?: table, microseconds: number): gridwit.Result?, number

---@alias gridwit.Legend { text: string, about: string, role: gridwit.Role, tint: gridwit.Tint? }[]

---How a judge runs a program and compares its output. Public, as the `judge` key.
---@class gridwit.Judge
---@field site? string Such as "baekjoon", whose allowances for each language then apply.
---@field seconds? number
---@field megabytes? number
---@field guessed? boolean True if those two are not confirmed.
---@field output? fun(result: gridwit.Result): string? What is printed, if not the answer. The result has its solution.
---@field checker? fun(output: string, instance: any, result: gridwit.Result, puzzle: gridwit.Puzzle): boolean, string?
---@field tolerance? number The absolute or relative error allowed in a real number.

---Is shown each frame of one game in turn, the start first. Returns the result so far (status "incomplete" short of
---the goal), or nil and why this move may not be made, as when the moves allowed are used up.
---@alias gridwit.Referee fun(frame: gridwit.Frame): gridwit.Result?, string?

---A judge's format. Public, as the `text` key.
---@class gridwit.Text
---@field header? "side"|"size"|"cols-rows"|"count"|"none"|boolean True is "size", the default, and false "none".
---@field size? integer[] `{ rows, cols }`, if there is only one size.
---@field columns? string[] Under "count": the names of an item's fields.
---@field item? string Under "count": what messages call one. Internal.
---@field spaced? boolean Whether the judge puts spaces between cells. Default true.
---@field symbols? table<string, integer> Characters that stand for values.
---@field aliases? table<string, integer> Characters that are read as values, but never written.
---@field ragged? boolean Whether rows may stop short.
---@field fill? integer What the rest of such a row holds. By default, the value of a space.
---@field one_line? boolean Whether a square board may also be given on one line.
---@field numbers? boolean False if every cell is a symbol. Default true.
---@field narrow? boolean True if each cell is one character, so that unspaced rows can be read. Implied if not spaced.
---@field blank? integer What a blank spreadsheet cell means, if anything.
---@field max_side? integer The longest side that the solver takes. Default 10,000.
---@field unsolvable? string The output when there is no solution. Default "-1".
---@field endless? string The output for an endless game. Default "-1".
---@field entry? string The function that the judge calls, such as "Solution.minimumMoves". Default "solution".

---A judge's limits, which bind `validate`, `stress` and `testset` only. Public, as the `limits` key.
---@class gridwit.Limits
---@field rows? integer[] `{ least, most }`; for blocks, their number.
---@field cols? integer[] `{ least, most }`
---@field square? boolean
---@field values? integer[] What a cell may hold, simplest first.
---@field solvable? boolean True if the judge promises a solution.
---@field check? fun(instance: any): string?, integer?, integer? Any further rule that is broken, and its row and col.

---@class gridwit.Frame
---@field state any
---@field move? string Absent at the start.
---@field events gridwit.Event[]

---Something that a move did. Its other fields depend on its kind.
---@class gridwit.Event
---@field kind string
---@field [string] any

---What a cell is drawn as. Pictures must be readable from their text alone; roles add colour and weight.
---@alias gridwit.Role
---| "empty"
---| "wall"
---| "hole"
---| "tile" Something at rest.
---| "fresh" Just made, landed or moved.
---| "gone" About to vanish, or just left.
---| "actor" The coin, the robot, the player.
---| "trail" Where the actor has been.
---| "goal"
---| "margin" Empty, but in a special zone.

---@class gridwit.Panel
---@field title? string
---@field rows integer
---@field cols integer
---@field cell fun(row: integer, col: integer): string, gridwit.Role, gridwit.Tint?, (integer|string)? Its text, role,
---tint and piece. Neighbours with the same piece are drawn as one.
---@field piece? fun(row: integer, col: integer): any, string? The piece on a cell and its name, for want of a legend.
---@field colour? gridwit.Colour Of its title and its ground.
---@field costly? boolean Whether making it takes work for every cell, however few are shown.
---@field below? boolean Whether it is best placed under the panels before it.
---@field arrow? integer[] `{ row, col, to_row, to_col }` of a leap just made.
---@field focus? integer[] `{ row, col }` to keep in view when the panel is too large to show whole.
---@field backdrop? any With `marked`, for speed: panels with the same backdrop are alike wherever neither is marked.
---@field marked? integer[][] Boxes `{ top, left, rows, cols }` that may differ from the backdrop.

---@class gridwit.Picture
---@field caption string What happened, in words.
---@field panels gridwit.Panel[] Side by side.

---@class gridwit.Request
---@field rows integer For a list, its length.
---@field cols integer
---@field values? integer[]
---@field weights? number[]
---@field style gridwit.Style
---@field styled boolean Whether the user chose the style or the values, which then bind an order too.
---@field least? integer The range that the answer is ordered to lie in.
---@field most? integer
---@field wants_no_answer? boolean The order is for -1, which judges print for an unsolvable or endless instance.
---@field wants_most? boolean The order is for the greatest answer, in place of a range.
---@field accept? fun(instance: any, result: gridwit.Result): any The user's test of an instance.
---@field unique? boolean The order is for one best solution.
---@field charge fun(microseconds: number) Is told of a style's unusual work, by a fixed guess. Only a climb counts it.
---@field seconds_left fun(): number Until `time_limit`. It may only abort work, never steer it.

---@class gridwit.Style
---@field name string
---@field about string
---@field takes_values? boolean
---@field climbs? integer How many changes `generate` then tries, keeping those that make the answer no smaller.
---@field named_only? boolean True if generator 1 must not pick it unasked, which would change what its seeds give.
---@field make fun(random: gridwit.Random, request: gridwit.Request): any, string? An instance or its rows; or nil, why.

---A common mistake, as a wrong solver that can be run.
---@class gridwit.Mistake
---@field name string
---@field form_of? string The name that a diagnosis gives, if this is one of several forms that need the same fix.
---@field about string What such a program does, and what it should do.
---@field run fun(instance: any): string? Its output, or "TLE" or "RE"; nil if unknown, or past about 0.1 s of work.
---@field game? fun(): gridwit.Game The wrong rules, from which gridwit.cases.divergence finds the first wrong step.
---@field first_divergence? fun(instance: any): gridwit.Divergence? In place of that.

---@class gridwit.Divergence
---@field step integer The number of the move or block; 0 for the start.
---@field about string
---@field pictures gridwit.Picture[]
