tables-error = { $cause }
tables-size = tables on { $side }x{ $side } hold from { $fewest } to { $most } pieces, not { $pieces }
tables-unfinished = cannot make { $material }: the work was stopped, or a file was lost
tables-unwritten = cannot write { $path }: { $cause }
proof-other-game = {"--proof"} is for Fission with plain stones on at most 64 squares
proof-unusable = cannot keep the proof in { $path }: { $cause }
# These three are causes for proof-unusable.
proof-foreign = it is not a proof for these rules and this board
proof-damaged = line { $line } is damaged
proof-locked = another program keeps it locked
