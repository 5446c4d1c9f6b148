## How words are put together

# A clause that stands alone.
sentence = { CAPITAL($clause) }.
# A word or a clause at the start of a label.
capitalised = { CAPITAL($text) }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
