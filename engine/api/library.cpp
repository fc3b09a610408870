// Loading types.
#include "cluemill/host/catalogue.hpp"
#include "cluemill/support/encoding.hpp"
#include "host/registry.hpp"
#include "model/rulebook.hpp"
#include "worker.hpp"

namespace cluemill::api {

Library::Library(std::vector<std::string> plugin_path) : plugin_path_(std::move(plugin_path)) {}

std::vector<std::string> Library::types() const { return Catalogue(plugin_path_).names(); }

Type Library::load(std::string_view type, const std::vector<std::string>& parameters) const {
  return Type(std::make_shared<LoadedType>(Catalogue(plugin_path_).load(type, parameters), plugin_path_));
}

Type Library::load_text(std::string_view name, std::string_view toml,
                        const std::vector<std::string>& parameters) const {
  return Type(
      std::make_shared<LoadedType>(Catalogue(plugin_path_).load_text(name, toml, parameters), plugin_path_));
}

const TypeInfo& Type::info() const { return loaded_->info; }

std::string Type::rules(Language language) const {
  return rules_in_words(loaded_->lend({})->workspace, language);
}

void register_plugin(std::string name, const cluemill_plugin* (*entry)()) {
  host::register_plugin(std::move(name), entry);
}

}  // namespace cluemill::api
