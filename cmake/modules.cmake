# The engine's modules. Each may use only those before it; scripts/check-layers reads this line and holds that.
set(CLUEMILL_MODULES support model constraints search deduce evolve rate generate host io draw tasks api)

# The optional corners. With CLUEMILL_FILES on, every folder named files/ is built, and with it off every no_files/.
set(CLUEMILL_CORNERS files threads sat)

# cluemill_engine_sources(<variable> <folder name>...) lists the engine's sources, but for those in such folders.
function(cluemill_engine_sources variable)
  set(engine ${PROJECT_SOURCE_DIR}/engine)
  list(TRANSFORM CLUEMILL_MODULES REPLACE .+ ${engine}/\\0/*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${engine} ${patterns})
  list(JOIN ARGN | left_out)
  list(FILTER sources EXCLUDE REGEX "/(${left_out})/")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
