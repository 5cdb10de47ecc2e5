#include "core/text/calls.h"

#include <string.h>

#include "core/text/code.h"

/* Their arguments are the items. */
static const char LISTERS[] = "List.of Array.of Arrays.asList arrayOf intArrayOf longArrayOf charArrayOf listOf "
                              "mutableListOf arrayListOf List Array Vector Seq array vec! return ";

/* Their argument is the list. A number in its place is something else, as in `vector<int>(4, 0)`. */
static const char WRAPPERS[] = "asarray matrix Matrix mat tensor Tensor constant DataFrame list tuple dict "
                               "vector ArrayList deepcopy board blocks solution solve minimumMoves print println "
                               "pprint console.log ";

typedef struct span {
    const uint8_t *first, *end;
} span;

/* Whether the name, less its template arguments and what qualifies it, is one of these words. */
static bool is_among(span name, const char *words) {
    const uint8_t *angle = memchr(name.first, '<', (size_t)(name.end - name.first));
    const uint8_t *end = angle ? angle : name.end;
    for (size_t length = 0; *words; words += length + 1) {
        length = strcspn(words, " ");
        if ((size_t)(end - name.first) < length) continue;
        const uint8_t *first = end - length;
        if (memcmp(first, words, length) == 0 && (first == name.first || gw_is_one_of(first[-1], ".:"))) return true;
    }
    return false;
}

static const uint8_t *skip_padding_back(const gw_input *input, const uint8_t *at) {
    while (at > input->at && input->format->classes[at[-1]] & GW_PADDING) at--;
    return at;
}

/* It is empty if what stands there is no name: a label with its colon, or a type with its subscripts. */
static span name_before(const gw_input *input, const uint8_t *bracket) {
    const uint8_t *end = skip_padding_back(input, bracket), *first = end;
    if (end > input->at && end[-1] == ':') return (span){end, end};
    while (first > input->at && (gw_is_name_part(first[-1]) || gw_is_one_of(first[-1], ".:<>!"))) first--;
    while (first < end && !gw_is_name_part(*first)) first++;
    return (span){first, end};
}

static bool refuse(const gw_input *input, span found, const char *why, gw_refusal *refusal) {
    return gw_refuse(refusal, GW_INVALID, gw_input_place(input, found.first),
                     "found %s, expected a list that is written out: %s, and no code is run",
                     gw_input_show(input, found.first, (size_t)(found.end - found.first)).text, why);
}

static bool check_name(const gw_input *input, span name, bool of_number, gw_refusal *refusal) {
    if (name.first == name.end || is_among(name, LISTERS) || (!of_number && is_among(name, WRAPPERS))) return true;
    return refuse(input, name, "this call may make another", refusal);
}

bool gw_check_maker(const gw_input *input, const uint8_t *bracket, gw_refusal *refusal) {
    bool of_number = *bracket == '(' && gw_is_digit(*gw_skip(input->format, bracket + 1, input->end, GW_SPACE));
    return check_name(input, name_before(input, bracket), of_number, refusal);
}

/* Markdown's bullets and `**Label:**`, a comment mark and R's arrow are no operators. */
static bool check_operator(const gw_input *input, const uint8_t *operand, gw_refusal *refusal) {
    const uint8_t *end = skip_padding_back(input, operand), *first = end;
    if (first > input->at && first[-1] == '=') first--;
    const uint8_t *assignment = first;
    while (first > input->at && gw_is_one_of(first[-1], "+-*/%~^&|@<")) first--;
    bool markup = end < operand && (skip_padding_back(input, first) == input->at || first[-1] == ':');
    bool arrow = end - first == 2 && memcmp(first, "<-", 2) == 0;
    if (first == assignment || markup || arrow) return true;
    return refuse(input, (span){first, end}, "this operator would change it", refusal);
}

/* The calls that have the list as a later argument. */
static bool check_open_calls(const gw_input *input, const uint8_t *bracket, gw_refusal *refusal) {
    int closed = 0;
    for (const uint8_t *at = bracket; at > input->at;) {
        closed += *--at == ')';
        if (*at != '(') continue;
        if (closed)
            closed--;
        else if (!check_name(input, name_before(input, at), false, refusal))
            return false;
    }
    return true;
}

/* With no assignment, a name before a brace or square bracket is a label or is being declared. */
bool gw_check_lead(const gw_input *input, const uint8_t *bracket, gw_refusal *refusal) {
    span name = name_before(input, bracket);
    bool assigned = memchr(input->at, '=', (size_t)(bracket - input->at));
    bool element_type = name.first > input->at && name.first[-1] == ']'; /* Go's `[][]int{`. */
    bool called = *bracket == '(' || (assigned && !element_type);
    return check_open_calls(input, bracket, refusal) && (!called || gw_check_maker(input, bracket, refusal)) &&
           check_operator(input, name.first < name.end ? name.first : bracket, refusal);
}
