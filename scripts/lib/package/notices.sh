# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/package sets the variables.
# licenses/NAME.txt, beside this file, is the notice of the jars named NAME-*, which do not carry it themselves.

# carried_by JAR: its own licence and notice files.
carried_by() {
  # unzip fails when one of the patterns matches nothing.
  unzip -pC "$1" '*LICENSE*' '*NOTICE*' 'META-INF/*GPL*' 'META-INF/AL2.0' -x '*.class' 2>/dev/null || true
}

kept_for() {
  local notice name
  for notice in "$root"/scripts/lib/package/licenses/*.txt; do
    name=${notice##*/}
    case "$1" in "${name%.txt}"-*) echo; cat "$notice" ;; esac
  done
}

# standard_text LICENCES FILE: what the file still lacks of a licence that reads the same for all who use it.
standard_text() {
  local libraries=$root/target/lib
  case "$1" in
    *Apache*)
      grep -q 'TERMS AND CONDITIONS FOR USE' "$2" || unzip -p "$libraries"/commons-csv-*.jar META-INF/LICENSE.txt
      ;;
    *EPL*)
      grep -q 'THE ACCOMPANYING PROGRAM IS PROVIDED' "$2" ||
        unzip -p "$libraries"/jakarta.annotation-api-*.jar META-INF/LICENSE.md
      ;;
    *MIT-0*) echo "This library is under MIT No Attribution, which asks for no notice." ;;
  esac
}

# write_notices FOLDER: lists each library's licence as its POM states it, and gives each a file of texts.
write_notices() {
  local entry name file texts
  maven_in package --quiet org.codehaus.mojo:license-maven-plugin:2.7.0:add-third-party \
    -Dlicense.excludedScopes=test,provided -Dlicense.failOnMissing -Dlicense.force -Dlicense.sortArtifactByName \
    "-Dlicense.outputDirectory=$work" >&2
  mkdir "$1/licenses"
  {
    echo "Reprise comes with the libraries below, unchanged, and with Node.js, which runs Playwright's driver."
    echo "licenses/ has the texts for each. A library's source code is available at its address."
    # An entry is: (LICENCE)... TITLE (GROUP:ARTIFACT:VERSION - ADDRESS)
    while read -r entry; do
      [[ $entry =~ :([^: ]+):([^: ]+)\ -\  ]] || continue
      name=${BASH_REMATCH[1]}-${BASH_REMATCH[2]}
      file=$1/licenses/$name.txt
      # The bundle of drivers is not there yet. Its texts are Node's, which differ by platform.
      carried_by "$1/libexec/lib/$name.jar" >"$file"
      kept_for "$name" >>"$file"
      texts=$(standard_text "$entry" "$file")
      [ -z "$texts" ] || printf '\n%s\n' "$texts" >>"$file"
      [ -s "$file" ] || die "$name carries no licence text. Add its project's to scripts/lib/package/licenses/."
      printf '\n%s\n' "$entry"
    done <"$work/THIRD-PARTY.txt"
  } >"$1/THIRD-PARTY-NOTICES.txt"
}
