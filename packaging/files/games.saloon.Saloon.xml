<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-saloon">
    <comment>Saloon game</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="applications-games"/>
    <glob pattern="*.saloon"/>
    <magic priority="50">
      <match type="string" offset="0" value="saloon record "/>
    </magic>
  </mime-type>
</mime-info>
