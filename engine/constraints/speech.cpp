#include "speech.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "cluemill/support/names.hpp"

namespace cluemill::constraints {
namespace {

/// A step tells of no more than this; the rest waits for the next.
constexpr std::size_t most_outcomes = 2;
constexpr std::size_t most_ranges = 4;

Message listed(const std::vector<Message>& parts, const Message& last) {
  Message all;
  for (const Message& part : parts) {
    if (&part != parts.data()) all += &part == &parts.back() ? last : tr_as("list", ", ");
    all += part;
  }
  return all;
}

void fill_in(std::string& text, std::string_view slot, const auto& words) {
  if (const std::size_t at = text.find(slot); at != std::string::npos) text.replace(at, slot.size(), words());
}

/// How many of the cells, from the first on, follow one another along a row or a column.
std::size_t range_length(const Grid& grid, std::span<const int> cells) {
  if (cells.size() < 3) return 1;
  const int step = cells[1] - cells[0];
  if (step != 1 && step != grid.columns) return 1;
  std::size_t length = 1;
  while (length < cells.size() && cells[length] == cells[length - 1] + step && grid.is_cell(cells[length]) &&
         (step != 1 || grid.column_of(cells[length]) > 0))
    ++length;
  return length < 3 ? 1 : length;
}

/// Whether to say what is left, and not what is lost. The reason must give all that, without the candidates.
bool tells_rest(Values before, Values keep) {
  return is_settled(before & keep) || ((keep & ~before) == 0 && how_many(keep) <= how_many(before & ~keep));
}

}  // namespace

Message Speech::all_of(const std::vector<Message>& parts) { return listed(parts, tr_as("list", " and ")); }
Message Speech::any_of(const std::vector<Message>& parts) { return listed(parts, tr_as("list", " or ")); }
Message Speech::all_of(Values all) const { return all_of(values(all)); }
Message Speech::any_of(Values all) const { return any_of(values(all)); }

std::vector<Message> Speech::values(Values all) const {
  std::vector<Message> parts;
  for (; all != 0; all &= all - 1)
    parts.push_back(lowest(all) == 0 ? tr("empty") : Message(network_.grid().digit(lowest(all))));
  return parts;
}

Message Speech::own(const std::string& pattern, std::vector<Message> arguments) const {
  return Message::pattern(pattern, std::move(arguments), network_.domain());
}

int Speech::home(const Rule& rule) const {
  const bool named = rule.label >= 0 && network_.label(rule.label).find("{cell}") != std::string::npos;
  return named && rule.at >= 0 && rule.at < network_.grid().cell_count() ? rule.at : -1;
}

Message Speech::name(const Rule& rule) const {
  if (rule.label < 0 && rule.kind == Kind::loop) return tr("the loop");
  if (rule.label < 0 && rule.kind == Kind::connected) return tr("the connected area");
  if (rule.label < 0) {
    const bool placed = !rule.variables.empty() && rule.variables[0] < network_.site_count();
    return placed ? tr("the rule at {}", sites({rule.variables[0]})) : tr("a rule");
  }
  return phrase(rule.label, rule);
}

Message Speech::name(const Rule& rule, int at, int clue) const {
  if (rule.label >= 0) return phrase(rule.label, {.target = {clue}, .at = at});
  return rule.kind == Kind::distinct_lines ? tr("line {}", at + 1)
                                           : tr("the group at {}", network_.grid().name(at));
}

Message Speech::names(std::span<const Rule* const> rules) const {
  static constexpr std::array<std::array<const char*, 2>, 3> plurals{
      {{"row {1}", tr_later("rows {}")},
       {"column {1}", tr_later("columns {}")},
       {"the region at {cell}", tr_later("the regions at {}")}}};
  const auto plural = std::ranges::find(plurals, network_.label(rules[0]->label),
                                        [](const auto& each) { return std::string_view(each[0]); });
  const bool joint = rules.size() > 1 && plural != plurals.end();
  std::vector<Message> parts;
  for (const Rule* rule : rules)
    parts.push_back(!joint             ? name(*rule)
                    : home(*rule) >= 0 ? Message(network_.grid().name(rule->at))
                                       : Message(std::int64_t{rule->at} + 1));
  return joint ? tr((*plural)[1], listed(parts, tr_as("numbers", " and "))) : all_of(parts);
}

Message Speech::flaw(const Constraint& constraint, const Store& store) const {
  const Rule& rule = constraint.rule;
  return rule.flaw >= 0 ? phrase(rule.flaw, rule, name(rule)) : constraint.flaw(store, *this);
}

Message Speech::phrase(int label, const Rule& rule, const Message& subject) const {
  const Grid& grid = network_.grid();
  std::string words = text(own(network_.label(label)));
  fill_in(words, "{1}", [&] { return std::to_string(std::int64_t{rule.at} + 1); });
  if (rule.at >= 0 && rule.at < grid.cell_count())
    fill_in(words, "{cell}", [&] { return grid.name(rule.at); });
  if (rule.at >= 0 && rule.at < grid.vertex_count())
    fill_in(words, "{vertex}", [&] { return text(place(grid.corner(rule.at))); });
  fill_in(words, "{clue}", [&] {
    std::vector<std::string> numbers(rule.target.size());
    std::ranges::transform(rule.target, numbers.begin(), [](int number) { return std::to_string(number); });
    return rule.shown.empty() ? join(numbers, " ") : rule.shown;
  });
  fill_in(words, "{}", [&] { return text(subject); });
  return Message(words);
}

Message Speech::place(Grid::Spot spot) const {
  static constexpr std::array corners{
      tr_later("the top left corner of {}"), tr_later("the top right corner of {}"),
      tr_later("the bottom left corner of {}"), tr_later("the bottom right corner of {}")};
  const Grid& grid = network_.grid();
  const std::string cell = grid.name(grid.cell_near(spot));
  if (spot.y % 2 == 1) return Message(cell);
  return tr(corners[(spot.y == 2 * grid.rows ? 2 : 0) + (spot.x == 2 * grid.columns ? 1 : 0)], cell);
}

std::vector<Message> Speech::cell_ranges(std::span<const int> cells) const {
  const Grid& grid = network_.grid();
  std::vector<Message> parts;
  for (std::size_t length = 0; !cells.empty(); cells = cells.subspan(length)) {
    length = range_length(grid, cells);
    parts.emplace_back(grid.name(cells[0]) + (length > 1 ? "–" + grid.name(cells[length - 1]) : ""));
  }
  return parts;
}

std::vector<Message> Speech::links(std::span<const int> all) const {
  const Grid& grid = network_.grid();
  const bool named = (grid.sites & sdk::on_cells) == 0 && !network_.nouns.put.empty();
  const Message noun = named ? own(network_.nouns.put) : tr_as("link", "line");
  const auto has = [&](int link) { return std::ranges::count(all, link) > 0; };
  // On a plain grid, links that run on in one line are told as one.
  const auto onward = [&](int link, int by) {
    const auto [from, to] = grid.ends(link);
    const int next =
        grid.site_at(grid.spot(link).y + by * (to.y - from.y), grid.spot(link).x + by * (to.x - from.x));
    return grid.sites != sdk::on_double_links && !named && has(next) ? next : -1;
  };
  std::vector<Message> parts;
  for (const int link : all) {
    const bool second = grid.is_second(link);
    if (onward(link, -1) >= 0 || (second && has(grid.site_at(grid.spot(link).y, grid.spot(link).x))))
      continue;
    int last = link;
    while (onward(last, 1) >= 0) last = onward(last, 1);
    const bool both = grid.is_second(grid.second(link)) && has(grid.second(link));
    parts.push_back(tr(both     ? tr_later("the double {} {}–{}")
                       : second ? tr_later("the second {} {}–{}")
                                : tr_later("the {} {}–{}"),
                       noun, place(network_.ends(link)[0]), place(network_.ends(last)[1])));
  }
  return parts;
}

std::vector<Message> Speech::edges(std::span<const int> all, int home) const {
  static constexpr std::array sides{tr_later("top"), tr_later("right"), tr_later("bottom"), tr_later("left")};
  const Grid& grid = network_.grid();
  std::vector<Message> parts;
  std::map<int, std::array<bool, 4>> by_cell;
  for (const int line : all) {
    const bool at_home = home >= 0 && std::ranges::count(grid.around(home), line) > 0;
    const int cell = at_home ? home : grid.cell_near(grid.spot(line));
    const std::vector<int> around = grid.around(cell);
    by_cell[cell][std::ranges::find(around, line) - around.begin()] = true;
  }
  for (const auto& [cell, taken] : by_cell) {
    std::vector<Message> names;
    for (std::size_t side = 0; side < sides.size(); ++side)
      if (taken[side]) names.push_back(tr(sides[side]));
    parts.push_back(names.size() == 4 ? tr("every side of {}", grid.name(cell))
                                      : tr("the {} of {}", all_of(names), grid.name(cell)));
  }
  return parts;
}

Message Speech::sites(std::vector<int> all, int home) const {
  const Grid& grid = network_.grid();
  std::erase_if(all, [&](int variable) { return variable >= network_.site_count(); });
  std::ranges::sort(all);
  const auto lines = std::ranges::partition_point(all, [&](int site) { return grid.is_cell(site); });
  const auto corners = std::partition_point(lines, all.end(), [&](int site) { return grid.is_line(site); });
  std::vector<Message> parts = cell_ranges({all.begin(), lines});
  for (Message& part :
       (grid.sites & sdk::on_links) != 0 ? links({lines, corners}) : edges({lines, corners}, home))
    parts.push_back(std::move(part));
  for (const int site : std::span(corners, all.end())) parts.push_back(place(grid.spot(site)));
  return all_of(parts);
}

Message Speech::things(const Rule& rule, int count) const {
  const Grid& grid = network_.grid();
  const Nouns& nouns = network_.nouns;
  const auto all = [&](auto is) { return std::ranges::all_of(rule.variables, is); };
  if (!all([&](int variable) { return variable < network_.site_count(); })) return Message(count);
  if (grid.digits > 0 && nouns.one.empty()) {
    const Message which = any_of(rule.values & between(1, grid.digits));
    return count == 0 ? tr("no {}", which) : tr("{} × {}", count, which);
  }
  const auto counted = [&](const char* none, const char* one, const char* many) {
    return tr(count == 0 ? none : count == 1 ? one : many, count);
  };
  if (grid.digits == 0 && (rule.values & only(1)) == 0)
    return counted(tr_later("no gap"), tr_later("{} gap"), tr_later("{} gaps"));
  if (all([&](int site) { return grid.is_line(site); }) &&
      (nouns.one.empty() || (grid.sites & sdk::on_cells) != 0))
    return counted(tr_later("no line"), tr_later("{} line"), tr_later("{} lines"));
  if (nouns.one.empty())
    return counted(tr_later("no shaded cell"), tr_later("{} shaded cell"), tr_later("{} shaded cells"));
  return own(count == 0 ? nouns.none : count == 1 ? nouns.one : nouns.many, {Message(count)});
}

Message Speech::count_reason(const Rule& rule, bool full) const {
  if (most_of(rule) == 0) return tr("{} takes {}", name(rule), things(rule, 0));
  if (full) return tr("{} has {} already", name(rule), things(rule, most_of(rule)));
  return tr("{} has just enough room for {}", name(rule), things(rule, least_of(rule)));
}

Message Speech::count_flaw(const Rule& rule, int sure) const {
  if (sure > most_of(rule)) return tr("{} has {}", name(rule), things(rule, sure));
  return tr("{} has no room for {}", name(rule), things(rule, least_of(rule)));
}

Message Speech::move(std::span<const int> all, int value, int home) const {
  const Message where = sites({all.begin(), all.end()}, home);
  if (value == 0 && !network_.nouns.leave.empty()) return own(network_.nouns.leave, {where});
  // Where a line may run through a cell, to cross the cell out would seem to forbid that.
  const Grid& grid = network_.grid();
  if (value == 0 && (grid.sites & sdk::on_links) != 0 && grid.is_cell(all[0]))
    return tr("leave {} unshaded", where);
  if (value == 0) return tr("cross out {}", where);
  if (grid.digits > 0) return tr("put {} in {}", grid.digit(value), where);
  if (grid.is_line(all[0])) return tr("draw {}", where);
  return network_.nouns.put.empty() ? tr("shade {}", where) : own(network_.nouns.put, {where});
}

Message Speech::outcome(std::span<const int> all, Values before, Values keep, int home) const {
  const Values after = before & keep;
  if (network_.grid().digits <= 2 && is_settled(after)) return move(all, lowest(after), home);
  const Message where = sites({all.begin(), all.end()}, home);
  if (is_settled(after) && after != keep) return tr("only {} is left for {}", any_of(after), where);
  if (is_settled(after) && all.size() == 1) return tr("{} is {}", where, any_of(after));
  if (tells_rest(before, keep)) return tr("{} can only be {}", where, any_of(after));
  return tr("{} cannot be {}", where, any_of(before & ~after));
}

Message Speech::conclusion(const Store& store, std::vector<Narrowing>& found, int home) const {
  struct Group {
    Values before;
    Values keep;
    std::vector<int> sites;
  };
  const Grid& grid = network_.grid();
  std::map<int, Values> kept;
  for (const Narrowing& each : found) kept.try_emplace(each.variable, ~Values{0}).first->second &= each.keep;

  // Sites share a clause if the same words fit them all.
  const auto wording = [&](int site, Values before, Values keep) {
    const bool rest = tells_rest(before, keep);
    const bool by_candidates = grid.digits > 0 && rest && (keep & ~before) != 0;
    return std::array<Values, 4>{rest, before & (rest ? keep : ~keep), by_candidates, grid.is_line(site)};
  };
  std::vector<Group> groups;
  for (const auto& [site, keep] : kept) {
    auto group = std::ranges::find(groups, wording(site, store[site], keep), [&](const Group& each) {
      return wording(each.sites[0], each.before, each.keep);
    });
    if (group == groups.end()) group = groups.insert(group, {store[site], keep, {}});
    group->sites.push_back(site);
  }
  std::ranges::stable_partition(groups, [](const Group& group) {
    return is_settled(group.before & group.keep) && (group.before & group.keep) > only(0);
  });
  groups.resize(std::min(groups.size(), most_outcomes));

  found.clear();
  std::vector<Message> clauses;
  for (Group& group : groups) {
    std::size_t told = 0;
    for (std::size_t range = 0; range < most_ranges && told < group.sites.size(); ++range)
      told += grid.is_cell(group.sites[told]) ? range_length(grid, std::span(group.sites).subspan(told)) : 1;
    group.sites.resize(told);
    for (const int site : group.sites) found.push_back({site, kept[site], no_cause});
    clauses.push_back(outcome(group.sites, group.before, group.keep, home));
  }
  return joined(clauses, tr_as("clauses", ", and "));
}

}  // namespace cluemill::constraints
