# Writes the man page of everzone-cli from its own --help, so that the two never differ.
# Takes PROGRAM, LANGUAGE (en or it) and OUTPUT.

function(read_help variable)
    execute_process(COMMAND "${PROGRAM}" --lang ${LANGUAGE} ${ARGN} --help
                    OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(append_verbatim text)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "\n" "\n\\&" text "${text}")
    file(APPEND "${OUTPUT}" ".nf\n${text}\n.fi\n")
endfunction()

if(LANGUAGE STREQUAL "it")
    set(words NOME "la riga di comando di Everzone Deck Builder" DESCRIZIONE COMANDI "VEDERE ANCHE")
else()
    set(words NAME "the command line of Everzone Deck Builder" DESCRIPTION COMMANDS "SEE ALSO")
endif()
list(POP_FRONT words name summary description commands see_also)

file(WRITE "${OUTPUT}" ".TH EVERZONE\\-CLI 6\n.SH ${name}\neverzone\\-cli \\- ${summary}\n.SH ${description}\n")
read_help(overview)
append_verbatim("${overview}")

file(APPEND "${OUTPUT}" ".SH ${commands}\n")
string(REGEX MATCHALL "\n  [a-z]+( [a-z]+)?" entries "${overview}")
foreach(entry IN LISTS entries)
    string(STRIP "${entry}" command)
    separate_arguments(command_words UNIX_COMMAND "${command}")
    read_help(help ${command_words})
    # The options that all commands share stand once, in the overview.
    string(REGEX REPLACE "(\n\n[A-Za-z]+:)?\n  --library .*" "" help "${help}")
    file(APPEND "${OUTPUT}" ".SS ${command}\n")
    append_verbatim("${help}")
endforeach()
file(APPEND "${OUTPUT}" ".SH ${see_also}\n.BR everzone (6)\n")
