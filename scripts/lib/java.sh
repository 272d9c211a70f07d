# shellcheck shell=bash
# How the product's JVM is started.

# Java decodes arguments and file names by the locale, and no flag changes that. With an ASCII
# locale, or one that is not installed, "Zoë" would arrive broken.
use_unicode_locale() {
  case "$OSTYPE" in darwin*) return ;; esac
  case "$(locale charmap 2>&1)" in
    ANSI_X3.4-1968 | *ASCII | *[[:space:]]*)
      local wanted=${LC_ALL:-${LC_MESSAGES:-${LANG:-C}}}
      # The browser inherits this environment, and should keep the user's language.
      case "$wanted" in ??_*) export LANGUAGE="${LANGUAGE:-${wanted%%.*}}" ;; esac
      export LC_ALL=C.UTF-8
      ;;
  esac
}

java_command() { printf '%s\n' "${JAVA_HOME:+$JAVA_HOME/bin/}java"; }

jvm_options=(
  -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData
  -Xlog:disable '-Xlog:all=warning,cds*=off:stderr' -XX:+DisplayVMOutputToStderr
  -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8
  -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8
)

# archive_classes JAR: keeps the classes ready to map, beside the jar or in $class_archive. The JVM passes over
# an archive that was made from other jars or by another JVM, and then only starts more slowly.
# So does a failure here.
# The archive is a whole one, since Java 17 leaves picocli's old class files out of one that is layered on the JDK's.
archive_classes() {
  local archive=${class_archive:-${1%.jar}.jsa}
  local draft=$archive.$$
  if [ "$archive" -nt "$1" ]; then return; fi
  if "$(java_command)" "${jvm_options[@]}" "-XX:DumpLoadedClassList=$draft.list" -jar "$1" warm-up &&
    "$(java_command)" -Xshare:dump "-XX:SharedClassListFile=$draft.list" "-XX:SharedArchiveFile=$draft" -cp "$1"; then
    mv -f "$draft" "$archive"
  fi >/dev/null 2>&1
  rm -f "$draft" "$draft.list"
}

# exec_jar JAR ARG...: tuned for a quick start. Standard output is the product's alone.
exec_jar() {
  local options=("${jvm_options[@]}") archive=${class_archive:-${1%.jar}.jsa}
  local command=${2:-}
  if [ "$command" = --json ]; then command=${3:-}; fi
  # These run for long, or start a recorder. With Java's usual first heap they would pile up garbage for an hour.
  case "$command" in record | mcp | ui | tray) options+=(-Xms48m) ;; esac
  # Java 17 maps the JDK's archived objects under G1 alone, which counts in a command that is all start.
  case "$command" in status | list) options+=(-XX:-UseSerialGC -XX:+UseG1GC) ;; esac
  if [ "$command" = desktop ]; then
    # This recorder runs for long and holds little, so it does without the archive, and its heap starts small.
    options+=(-Xms16m)
  elif [[ -f $archive && $archive != *:* ]]; then # A colon would part the archive's name in two.
    # Most of what a start runs is not worth compiling.
    options+=(-XX:CompileThresholdScaling=5 "-XX:SharedArchiveFile=$archive" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)
  fi
  exec "$(java_command)" "${options[@]}" -jar "$@"
}
